#include "core/features/waits/waker_chain.h"

#include <algorithm>

namespace ember {
namespace {

// Each step goes strictly back in time, so a chain has no cycle.
std::optional<IntervalId> lastWaitBefore(const Recording& recording, ThreadId thread, Nanoseconds time) {
    for (std::optional<ThreadId> row = thread; row; row = recording.threads()[*row].previous) {
        const std::span<const StateInterval> intervals = recording.schedule().intervals.of(*row);
        auto index =
            std::uint32_t(std::ranges::lower_bound(intervals, time, {}, &StateInterval::start) - intervals.begin());
        while (index-- > 0) {
            const StateInterval& interval = intervals[index];
            if (interval.state == ThreadState::Unknown || (isBlocked(interval.state) && interval.end >= time))
                return std::nullopt;
            const bool followsBlocked = index > 0 && isBlocked(intervals[index - 1].state);
            if (isBlocked(interval.state) || (interval.state == ThreadState::Woken && !followsBlocked))
                return IntervalId{*row, index};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Wakeup> wakeupOf(const Recording& recording, IntervalId id) {
    const std::span<const StateInterval> intervals = recording.schedule().intervals.of(id.thread);
    const StateInterval& interval = intervals[id.index];
    if (interval.state == ThreadState::Woken)
        return Wakeup{interval.waker, interval.start};
    if (!isBlocked(interval.state))
        return std::nullopt;
    // Where records were lost, the wake-up that follows may have ended another wait.
    const bool isCutOff = id.index + 1 < intervals.size() && intervals[id.index + 1].state == ThreadState::Unknown;
    return Wakeup{isCutOff ? Waker() : interval.waker, interval.end};
}

std::optional<IntervalId> wakerWaitOf(const Recording& recording, IntervalId id) {
    const std::optional<Wakeup> wakeup = wakeupOf(recording, id);
    if (!wakeup)
        return lastWaitBefore(recording, id.thread, intervalOf(recording, id).start + 1);
    if (wakeup->waker.kind != Waker::Kind::Thread)
        return std::nullopt;
    return lastWaitBefore(recording, wakeup->waker.thread, wakeup->time);
}

std::vector<IntervalId> wakerChainOf(const Recording& recording, IntervalId id, std::size_t most) {
    std::vector<IntervalId> chain;
    for (std::optional<IntervalId> next = id; next && chain.size() < most; next = wakerWaitOf(recording, *next))
        chain.push_back(*next);
    return chain;
}

}  // namespace ember
