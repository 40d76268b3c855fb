// What stands out in a profile. Each kind of finding has one rule, and docs/window.md lists them.
#pragma once

#include "core/query/profile.h"

namespace ember {

// In the order in which they are reported.
enum class FindingKind : std::uint8_t {
    Idle,
    Blocked,
    Runnable,
    HotFunction,
    Allocator,
    Kernel,
    Library,
    OneBusyThread,
    Spread
};

struct Finding {
    FindingKind kind{};
    Weight weight = 0;                   // the part of the total cost that it is about
    std::optional<FunctionId> function;  // the hottest one, the allocator's costliest, or a state frame
    std::optional<FunctionId> caller;    // the allocator's costliest caller, or the own function blocked longest
    ModuleId library{};
    ThreadId thread{};
    std::size_t count = 0;  // of threads with samples, or of the functions that make up half of the cost
};

// Empty with too few samples, whose shares are noise. Times from a schedule are exact, however few.
std::vector<Finding> findingsOf(const Profile& profile);

// The kernel runs this in place of a thread when a CPU has nothing to do.
inline bool isIdleTask(const Thread& thread) {
    return thread.pid == 0 && thread.tid == 0 && thread.name.starts_with("swapper");
}

}  // namespace ember
