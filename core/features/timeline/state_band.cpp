#include "core/features/timeline/state_band.h"

#include <algorithm>

namespace ember {
namespace {

std::span<const StateInterval> intervalsWithin(const Recording& recording, ThreadId thread, TimeRange range) {
    const Nanoseconds origin = recording.timeSpan().value_or(TimeSpan()).first;
    return recording.schedule().intervals.within(
        thread, {origin + std::min(range.from, latestTime), origin + std::min(range.to, latestTime) + 1});
}

}  // namespace

std::vector<StateShares> stateBandOf(const Recording& recording, ThreadId thread, const TimeAxis& axis) {
    std::vector<StateShares> pixels(axis.width);
    for (const StateInterval& interval : intervalsWithin(recording, thread, axis.range)) {
        const TimeRange time = rangeOfInterval(recording, interval);
        const double left = std::max(axis.xAt(time.from), 0.0);
        const double right = axis.xAt(time.to + 1);
        for (int x = int(left); x < axis.width && x < right; ++x)
            pixels[x].at(raw(interval.state)) += float(std::min(x + 1.0, right) - std::max(double(x), left));
    }
    return pixels;
}

std::optional<IntervalId> intervalToPick(const Recording& recording, ThreadId thread, TimeRange range) {
    const std::span<const StateInterval> intervals = intervalsWithin(recording, thread, range);
    if (intervals.empty())
        return std::nullopt;
    const auto best = std::ranges::max_element(intervals, {}, [&](const StateInterval& interval) {
        const TimeRange time = rangeOfInterval(recording, interval);
        return std::pair(isWait(interval.state), std::min(time.to, range.to) - std::max(time.from, range.from));
    });
    return recording.schedule().intervals.idOf(thread, *best);
}

std::optional<IntervalId> neighbouringWait(const Recording& recording, IntervalId from, int step) {
    const std::span<const StateInterval> intervals = recording.schedule().intervals.of(from.thread);
    for (auto index = std::ptrdiff_t{from.index} + step; index >= 0 && index < std::ssize(intervals); index += step) {
        if (isWait(intervals[index].state))
            return IntervalId{from.thread, std::uint32_t(index)};
    }
    return std::nullopt;
}

}  // namespace ember
