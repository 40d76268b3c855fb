#pragma once

#include "core/symbols/dwarf/call_frame_info.h"
#include "core/symbols/elf/function_ranges.h"
#include "core/symbols/go/go_rules.h"
#include "core/unwind/architecture.h"
#include "core/unwind/frame_rules.h"

namespace ember {

// The frame rules of one module: its call frame information, and what we know of code that has none.
class ModuleRules final : public FrameRules {
public:
    ModuleRules(const Module& module, const ModuleFiles& files, const Architecture& architecture);
    ~ModuleRules() override;  // releases the pages of the binary that were read
    Q_DISABLE_COPY_MOVE(ModuleRules)

    const FrameRule* at(ModuleOffset offset) override;
    // Whether a frame pointer chain skips the caller here; nothing if there is no rule. It needs the binary.
    std::optional<bool> lacksFrameRecord(ModuleOffset offset);
    // Whether the code here has switched stacks, so that any unwinding may have skipped its caller.
    bool switchesStack(ModuleOffset offset);

private:
    const FrameRule* goRuleAt(ModuleOffset offset);
    bool isSignalTrampoline(ModuleOffset offset) const;
    bool isFiberEntry(ElfAddress returnAddress, bool followsKnownCode) const;

    bool m_isVdso;
    bool m_isLoader;
    const ModuleFiles& m_files;
    const Architecture& m_architecture;
    CallFrameInfo m_callFrameInfo;
    std::optional<GoRules> m_goRules;
    std::vector<std::pair<AddressRange, const FrameRule*>> m_stackEnds;
};

}  // namespace ember
