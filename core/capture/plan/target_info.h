#pragma once

#include "core/capture/plan/target.h"
#include "core/runtimes/runtime.h"

namespace ember {

// What the target's executable and /proc tell. Where they cannot be read, the defaults stay.
struct TargetInfo {
    QString program;  // its path on the host; for a script, its interpreter's
    QString problem;  // why it cannot be recorded at all
    bool isOfAnotherUser = false;
    // For a running process. Both are assumed true for another user's.
    bool hasJitSymbols = false;          // it has a perf map or a jitdump file
    bool hasInterpreterSymbols = false;  // it has Node's --interpreted-frames-native-stack

    bool is32Bit = false;
    // Where its `malloc` comes from, as far as its file tells.
    enum class Allocator : std::uint8_t { Shared, Static, BuiltIn, Collected };
    Allocator allocator = Allocator::Shared;
    std::optional<bool> hasDebugInfo;
    std::optional<bool> hasFramePointers;
    // Frame pointers give complete stacks: all its functions keep them.
    bool suitsFramePointers = false;
    bool isThirdParty = false;  // a distribution's program, a shell or a runtime, which the user does not build
};

// By the files that a local process has mapped.
const Runtime& runtimeOfProcess(Pid pid);

// Only `forHeap` is the allocator looked for, which takes all of the symbols.
TargetInfo inspectTarget(const Target& target, const Progress& progress, bool forHeap = false);

}  // namespace ember
