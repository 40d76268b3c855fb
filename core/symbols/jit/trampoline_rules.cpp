#include "core/symbols/jit/trampoline_rules.h"

#include "core/symbols/live_process.h"

#include <unistd.h>

namespace ember {

TrampolineRules::TrampolineRules(Pid pid, const Architecture& architecture)
    : m_atEntry(architecture.atFunctionEntry), m_atCall(m_atEntry) {
    m_atCall.cfa.offset += 8;
    if (&architecture == Architecture::of("x86_64", 0, false) && readProcFile(pid, "maps").contains("python3"))
        m_memory = File::openIfRegular(procFolderOf(pid) / "mem");
}

const FrameRule* TrampolineRules::at(ModuleOffset offset) {
    if (!m_memory)
        return nullptr;
    // sub $8, %rsp; call *%rcx; add $8, %rsp; ret
    constexpr std::string_view code = "\x48\x83\xec\x08\xff\xd1\x48\x83\xc4\x08\xc3";
    for (const std::size_t inCode : {5, 0, 4, 6, 10}) {  // as a caller, and at each instruction
        std::string found(code.size(), '\0');
        if (pread(m_memory->descriptor(), found.data(), found.size(), off_t(raw(offset) - inCode)) > 0 && found == code)
            return inCode == 0 || inCode == 10 ? &m_atEntry : &m_atCall;
    }
    return nullptr;
}

}  // namespace ember
