#pragma once

#include "core/base/hash_map.h"
#include "core/symbols/dwarf/debug_info.h"
#include "core/symbols/elf/module_files.h"
#include "core/unwind/frame_rule.h"

#include <deque>

struct Dwarf_CFI_s;
struct Dwarf_Frame_s;

namespace ember {

// Lets libdw decode a module's .eh_frame and .debug_frame, and reduces each row that is asked for to a FrameRule.
// The rules live as long as this does, and any thread may read them. The files must outlive it.
class CallFrameInfo {
public:
    CallFrameInfo(const ModuleFiles& files, int registerCount, int stackPointer);
    CallFrameInfo(const CallFrameInfo&) = delete;
    CallFrameInfo& operator=(const CallFrameInfo&) = delete;
    ~CallFrameInfo();

    const FrameRule* ruleAt(ElfAddress address);

private:
    struct KnownRow {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        const FrameRule* rule = nullptr;
    };
    struct Source {
        Dwarf_CFI_s* table = nullptr;
        HashMap<std::uint64_t, std::vector<KnownRow>> rowsByKibibyte;  // libdw's own search is slow
    };

    const FrameRule* ruleAt(Source& source, ElfAddress address);
    const FrameRule* ruleBehindEmptyEntry(ElfAddress address);
    FrameRule reduce(Dwarf_Frame_s* row);
    void openDebugFrame();

    const ModuleFiles& m_files;
    int m_registerCount;
    int m_stackPointer;
    std::unique_ptr<ElfFile> m_indexedBinary;  // a second handle, if libdw needs one
    Source m_ehFrame;
    std::unique_ptr<ElfFile> m_unindexedBinary;
    Source m_unindexed;   // .eh_frame again, read from its start
    Source m_debugFrame;  // opened when .eh_frame first fails
    bool m_hasTriedDebugFrame = false;
    std::unique_ptr<DebugInfo> m_debugInfo;
    std::deque<FrameRule> m_rules;
    std::deque<DwarfExpression> m_expressions;
};

}  // namespace ember
