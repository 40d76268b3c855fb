#pragma once

#include "core/capture/plan/target.h"

namespace ember {

// What the target's executable and /proc tell. Where they cannot be read, the defaults stay.
struct TargetInfo {
    QString program;  // its path on the host; for a script, its interpreter's
    QString problem;  // why it cannot be recorded at all
    bool isOfAnotherUser = false;
    // Of a process; both are assumed where we may not look.
    bool namesItsCode = false;          // it has a perf map or a jitdump file
    bool namesInterpretedCode = false;  // it was started with Node's option for that

    bool is32Bit = false;
    std::optional<bool> hasDebugInfo;
    std::optional<bool> hasFramePointers;
    // Frame pointers give whole stacks: all its functions keep them, or it generates code that has no unwind tables.
    bool suitsFramePointers = false;
};

TargetInfo inspectTarget(const Target& target, const Progress& progress);

}  // namespace ember
