#pragma once

#include "core/symbols/dwarf/call_frame_info.h"
#include "core/symbols/elf/function_ranges.h"
#include "core/unwind/architecture.h"

namespace ember {

// The frame rules of one module: its call frame information, and what we know of code that has none.
class ModuleRules {
public:
    ModuleRules(const Module& module, const ModuleFiles& files, const Architecture& architecture);

    // Null if nothing is known. The rule lives as long as this does.
    const FrameRule* at(ModuleOffset offset);

private:
    bool isSignalTrampoline(ModuleOffset offset) const;
    bool isFiberEntry(ElfAddress returnAddress, bool followsKnownCode) const;

    bool m_isVdso;
    bool m_isLoader;
    const ModuleFiles& m_files;
    const Architecture& m_architecture;
    CallFrameInfo m_callFrameInfo;
    FrameRule m_outermost;
    std::vector<AddressRange> m_stackSwitches;
};

}  // namespace ember
