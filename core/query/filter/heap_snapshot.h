// The heap's events that describe a state, and so are not just the sum of their rows within a time range.
#pragma once

#include "core/base/progress.h"
#include "core/query/filter/filter.h"

namespace ember {

// The peak, the leaks and the growth. The times of their rows tell nothing about when the program allocated.
bool isHeapSnapshot(const Event& event);

// The rows of the filter's event if that is a growth or a peak which the filter changes. They already respect its time
// range, and its other steps choose among them. Throws Cancelled.
//
// A growth has what each stack of each thread gained within the range, if anything. A process that ends loses all,
// except in a range that reaches the end of the last. A peak is each source's, of the chosen processes in the range.
std::optional<SampleTable> heapSnapshotUnder(const Recording& recording, const Filter& filter,
                                             const Progress& progress);

}  // namespace ember
