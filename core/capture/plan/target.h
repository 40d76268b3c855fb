#pragma once

#include "core/capture/plan/record_settings.h"

namespace ember {

// What a look at the program to be recorded tells. Nothing is known of a target that cannot be read.
struct Target {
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

Target inspectTarget(const RecordSettings& settings, const Progress& progress);

}  // namespace ember
