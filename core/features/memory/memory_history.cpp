#include "core/features/memory/memory_history.h"

#include "core/query/filter/time_axis.h"

namespace ember {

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

}  // namespace ember
