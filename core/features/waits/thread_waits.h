// Per-thread scheduler statistics. A filter's times and threads apply; its steps on stacks and CPUs do not.
#pragma once

#include "core/features/waits/durations.h"
#include "core/query/filter/filter.h"

namespace ember {

inline const StateInterval& intervalOf(const Recording& recording, IntervalId id) {
    return recording.schedule().intervals[id];
}

struct ThreadWaits {
    ThreadId thread{};
    std::array<Nanoseconds, threadStateCount> inState{};
    std::uint64_t voluntarySwitches = 0;
    std::uint64_t involuntarySwitches = 0;
    std::uint64_t migrations = 0;
    Durations latencies;        // run-queue latencies that began in the range, each in full
    std::uint64_t wakeups = 0;  // how many of those follow a wake-up
    std::optional<IntervalId> worstLatency;

    Nanoseconds in(ThreadState state) const { return inState.at(raw(state)); }
    Nanoseconds blocked() const { return in(ThreadState::Sleeping) + in(ThreadState::Uninterruptible); }
    Nanoseconds runnable() const { return in(ThreadState::Preempted) + in(ThreadState::Woken); }
    Nanoseconds lifetime() const;
};

// By descending running time. With only the totals of `perf record --off-cpu`, just running and sleeping are known.
std::vector<ThreadWaits> waitsByThread(const Recording& recording, const Filter& filter);
Durations latenciesOfAll(const Recording& recording, const Filter& filter);

// The mean number of running threads, out of all.
struct Concurrency {
    double running = 0;  // on average, over the range
    std::size_t threads = 0;
};

std::optional<Concurrency> concurrencyOf(const Recording& recording,
                                         const Filter& filter);  // nothing without a schedule

// A step that excludes the threads that ran for under 0.1% of their lifetime. Its list of ids may be empty.
ByThread withoutIdleThreads(const Recording& recording);

TimeRange rangeOfInterval(const Recording& recording, const StateInterval& interval);

constexpr bool isWait(ThreadState state) {
    return isBlocked(state) || isRunnable(state);
}

}  // namespace ember
