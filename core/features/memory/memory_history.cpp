#include "core/features/memory/memory_history.h"

#include "core/query/filter/time_axis.h"

namespace ember {
namespace {

constexpr Nanoseconds shortestGrowth = 1'000'000'000;
constexpr Weight leastGrowth = 64 << 10;
constexpr Nanoseconds warmUpDivisor = 5;
constexpr std::size_t fewestRises = 8;
constexpr std::size_t risesPerSlice = 10;  // with fewer, a slice of a sampled leak is often empty by chance
constexpr std::size_t fewestSlices = 4;
constexpr std::size_t mostSlices = 8;

}  // namespace

std::size_t MemoryHistory::pointAt(Nanoseconds time) const {
    return std::ranges::upper_bound(times, std::max(time, range.from)) - times.begin() - 1;
}

std::vector<std::size_t> MemoryHistory::highestPoints(std::size_t slices) const {
    const TimeAxis axis{range, int(slices)};
    std::vector<std::size_t> points;
    for (std::size_t slice = 0; slice < slices && !times.empty(); ++slice) {
        const std::size_t first = slice == 0 ? 0 : pointAt(axis.timeAt(double(slice)));
        const std::size_t last = slice + 1 == slices ? times.size() - 1 : pointAt(axis.timeAt(double(slice + 1)));
        const std::span inSlice = std::span(totals).subspan(first, last - first + 1);
        points.push_back(first + (std::ranges::max_element(inSlice) - inSlice.begin()));
    }
    return points;
}

std::optional<SteadyGrowth> steadyGrowthOf(const MemoryHistory& history, std::size_t band, Nanoseconds end) {
    const std::vector<Weight>& alive = history.bands[band];
    const auto firstUse = std::ranges::find_if(history.totals, [](Weight total) { return total > 0; });
    const Nanoseconds first = firstUse == history.totals.end() ? end : history.times[firstUse - history.totals.begin()];
    if (end < first + shortestGrowth)
        return std::nullopt;
    const Nanoseconds start = first + ((end - first) / warmUpDivisor);
    const auto aliveAt = [&](Nanoseconds time) { return alive[history.pointAt(time)]; };
    if (aliveAt(end) < aliveAt(start) + leastGrowth)
        return std::nullopt;
    const SteadyGrowth growth{history.owners[band], aliveAt(end) - aliveAt(start), end - start};

    std::size_t rises = 0;
    Weight deepestFall = 0;
    Weight highest = aliveAt(start);
    for (std::size_t point = history.pointAt(start), last = history.pointAt(end); point <= last; ++point) {
        rises += alive[point] > highest ? 1 : 0;
        highest = std::max(highest, alive[point]);
        deepestFall = std::max(deepestFall, highest - alive[point]);
    }
    if (rises < fewestRises || deepestFall > growth.bytes / 4)
        return std::nullopt;

    const std::size_t slices = std::clamp(rises / risesPerSlice, fewestSlices, mostSlices);
    const Nanoseconds length = growth.duration / slices;
    const Weight mean = growth.bytes / slices;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const Weight before = aliveAt(end - ((slice + 1) * length));
        const Weight after = aliveAt(end - (slice * length));
        if (after < before + (mean / 3) || after > before + (2 * mean))
            return std::nullopt;
    }
    return growth;
}

}  // namespace ember
