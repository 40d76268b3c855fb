#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// How much of an event happened when, in equal slices of time.
struct Usage {
    TimeRange range{};            // counted from the recording's first sample
    std::vector<Weight> weights;  // empty if the samples have no times, or all the same

    double sliceLength() const { return double(range.to - range.from) / double(weights.size()); }  // nanoseconds
};

// Over the filter's range of time, in as many slices as the samples can fill. A CPU's idle time is no use of it.
Usage usageOverTime(const Recording& recording, const Filter& filter, const Selection& selection);

}  // namespace ember
