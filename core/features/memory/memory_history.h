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

// By how much an owner's memory grew, over a time in which it grew steadily.
struct SteadyGrowth {
    MemoryOwnerId owner{};
    Weight bytes = 0;
    Nanoseconds duration = 0;
};

// Whether a band grows at a roughly even rate until `end`, once the program has warmed up.
std::optional<SteadyGrowth> steadyGrowthOf(const MemoryHistory& history, std::size_t band, Nanoseconds end);

}  // namespace ember
