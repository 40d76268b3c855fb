#pragma once

#include "core/base/file.h"
#include "core/unwind/architecture.h"
#include "core/unwind/frame_rules.h"

namespace ember {

// With `-X perf`, Python 3.12 and early 3.13 call each function through a trampoline that keeps no frame pointer. A
// perf map has no rule for it, and a jitdump file is written too late for the recorder, so it is recognized by its
// code.
class TrampolineRules final : public FrameRules {
public:
    // It gives no rules unless the process is a running Python on x86-64, whose memory we may read.
    TrampolineRules(Pid pid, const Architecture& architecture);

    // The offset is an address.
    const FrameRule* at(ModuleOffset offset) override;

private:
    std::optional<File> m_memory;
    FrameRule m_atEntry;
    FrameRule m_atCall;
};

}  // namespace ember
