// Tells a leak from a cache that fills and from data that is built in bursts. docs/memory.md has the rule.
#pragma once

#include "core/features/memory/memory_history.h"

namespace ember {

// By how much an owner's memory grew, over a time in which it grew steadily.
struct SteadyGrowth {
    MemoryOwnerId owner{};
    Weight bytes = 0;
    Nanoseconds duration = 0;  // without the program's pauses
};

// When the chosen processes were at work, by their CPU samples and their allocations. Times are counted as in a
// TimeRange.
class ProgramActivity {
public:
    ProgramActivity(const Recording& recording, const Filter& filter);

    // For each of the `lulls`, which lie within `run`: for how long the program worked then. Time counts in full where
    // it was as busy as in the rest of the run, and in proportion where it was less so.
    std::vector<Nanoseconds> workIn(std::span<const TimeRange> lulls, TimeRange run) const;

private:
    struct Meter {
        std::vector<Nanoseconds> times;
        std::vector<double> sums{0};  // of the weights before each time, and last of all

        double within(TimeRange range) const;  // without its ends
    };

    std::vector<Meter> m_meters;  // none without a clock, since a program that allocates nothing may still be busy
};

// Whether a band grows at a roughly even rate until `end`, once the program has warmed up and while it is at work.
std::optional<SteadyGrowth> steadyGrowthOf(const MemoryHistory& history, std::size_t band, Nanoseconds end,
                                           const ProgramActivity& activity);

}  // namespace ember
