#pragma once

#include "core/features/memory/memory_owners.h"

namespace ember {

// The bytes alive over a time range. Those of a point hold until the next.
struct MemoryHistory {
    TimeRange range;
    std::vector<MemoryOwnerId> owners;
    std::vector<Nanoseconds> times;          // counted as the range is; the first is its start
    std::vector<Weight> totals;              // of all owners
    std::vector<std::vector<Weight>> bands;  // for each of `owners`, and last for all others; by point

    std::size_t pointAt(Nanoseconds time) const;
    // The point with the highest total in each of so many equal slices of the range, so that no peak is lost.
    std::vector<std::size_t> highestPoints(std::size_t slices) const;
};

}  // namespace ember
