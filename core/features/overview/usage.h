#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// An event's weight over time, in equal slices.
struct Usage {
    TimeRange range{};            // counted from the recording's first sample
    std::vector<Weight> weights;  // empty if the samples have no times, or all have the same

    double sliceLength() const { return double(range.to - range.from) / double(weights.size()); }  // nanoseconds
};

// Over the filter's time range, in as many slices as the samples can fill. Idle time does not count as use.
Usage usageOverTime(const Recording& recording, const Filter& filter, const Selection& selection);

}  // namespace ember
