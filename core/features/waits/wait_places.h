// Off-CPU time by the line of the user's code that waited. By their leaves, all waits would be in `__schedule`.
#pragma once

#include "core/features/source/location_lines.h"
#include "core/query/profile.h"

namespace ember {

// The innermost frame of the user's own code; failing that, of user code; failing that, of the kernel outside its
// scheduler.
struct WaitSite {
    std::optional<FunctionId> function;  // nothing for a wait without a stack
    SourceLine line;
    std::optional<FunctionId> callee;  // the first real call that it made, past what is inlined

    auto operator<=>(const WaitSite&) const = default;
};

struct WaitPlace {
    // A wait for a CPU after a wake-up counts as Woken only where no blocked time goes with it, as for a new thread.
    enum class Kind : std::uint8_t { Blocked, Preempted, Woken };

    Kind kind = Kind::Blocked;
    bool isEstimated = false;  // the site is that of the nearest sample, and so has neither line nor callee
    WaitSite site;
    Nanoseconds total = 0;
    Nanoseconds uninterruptible = 0;  // part of the total
    Nanoseconds thenRunnable = 0;     // from the wake-ups until it ran; not part of the total
    std::uint64_t count = 0;          // this and the rest are 0 where only totals were recorded
    Nanoseconds longest = 0;
    ThreadId longestThread{};
    Nanoseconds longestStart = 0;  // on the samples' clock
};

// By kind, and then by falling total. They add up to the off-CPU time under the filter, whatever its event.
// A function that the filter merges leaves its waits to its caller.
std::vector<WaitPlace> waitsByPlace(const Profile& profile, Progress& progress);

}  // namespace ember
