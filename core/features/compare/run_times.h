#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// How long a run took, within a filter's time range and threads. For repeated runs it is their mean.
// A time that was not measured is nullopt.
struct RunTimes {
    std::optional<Nanoseconds> elapsed;  // from the recording's first sample to its last
    std::optional<Nanoseconds> cpu;      // by a clock event, or else by the scheduler's records; never idle time
};

RunTimes runTimesOf(const Recording& recording, const Filter& filter);

}  // namespace ember
