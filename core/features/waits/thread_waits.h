// A schedule, summed up. A filter's times and threads apply; its steps on stacks and CPUs do not.
#pragma once

#include "core/features/waits/durations.h"
#include "core/query/filter/filter.h"

namespace ember {

inline const Spell& spellOf(const Recording& recording, SpellId id) {
    return recording.schedule().spells[id];
}

struct ThreadWaits {
    ThreadId thread{};
    std::array<Nanoseconds, threadStateCount> inState{};
    std::uint64_t voluntarySwitches = 0;
    std::uint64_t forcedSwitches = 0;
    std::uint64_t migrations = 0;
    Durations delays;           // of the waits for a CPU that began in the range, each whole
    std::uint64_t wakeups = 0;  // those among them that follow a wake-up
    std::optional<SpellId> worstDelay;

    Nanoseconds in(ThreadState state) const { return inState.at(raw(state)); }
    Nanoseconds blocked() const { return in(ThreadState::Sleeping) + in(ThreadState::Uninterruptible); }
    Nanoseconds runnable() const { return in(ThreadState::Preempted) + in(ThreadState::Woken); }
    Nanoseconds lifetime() const;
};

// By falling time spent running. With only the totals of `perf record --off-cpu`, just running and sleeping are known.
std::vector<ThreadWaits> waitsByThread(const Recording& recording, const Filter& filter);
Durations delaysOfAll(const Recording& recording, const Filter& filter);

// "0.3 of 5 running"
struct Concurrency {
    double running = 0;  // on average, over the range
    std::size_t threads = 0;
};

std::optional<Concurrency> concurrencyOf(const Recording& recording,
                                         const Filter& filter);  // nothing without a schedule

// The step that hides the threads which ran for less than a thousandth of their lives; its ids may be empty.
ByThread withoutIdleThreads(const Recording& recording);

TimeRange rangeOfSpell(const Recording& recording, const Spell& spell);

constexpr bool isWait(ThreadState state) {
    return isBlocked(state) || isRunnable(state);
}

}  // namespace ember
