// Off-CPU time by the line of the user's code that waited. By leaf, all waits would be in `__schedule`.
#pragma once

#include "core/features/source/location_lines.h"
#include "core/query/profile.h"

namespace ember {

// The innermost frame of the user's own code; or else of user space; or else of the kernel outside its scheduler.
struct CallSite {
    std::optional<FunctionId> function;  // nothing for a wait without a stack
    SourceLine line;
    std::optional<FunctionId> callee;  // the first function that it called, skipping inlined ones

    auto operator<=>(const CallSite&) const = default;
};

struct WaitSite {
    // Run-queue time after a wake-up counts as Woken only if no blocked time precedes it, as for a new thread.
    enum class Kind : std::uint8_t { Blocked, Preempted, Woken };

    Kind kind = Kind::Blocked;
    bool isEstimated = false;  // taken from the nearest sample, so it has no line or callee
    CallSite callSite;
    Nanoseconds total = 0;
    Nanoseconds uninterruptible = 0;  // part of the total
    Nanoseconds thenRunnable = 0;     // run-queue time after the wake-ups; not part of the total
    std::uint64_t count = 0;          // this and the fields below are 0 if only totals were recorded
    Nanoseconds longest = 0;
    ThreadId longestThread{};
    Nanoseconds longestStart = 0;  // on the samples' clock
};

// By kind, then by descending total. They add up to the off-CPU time under the filter, whatever its event. The waits of
// a function that the filter merges go to its caller.
std::vector<WaitSite> waitsBySite(const Profile& profile, Progress& progress);

}  // namespace ember
