// The timeline's band of thread states, and picking in it. Times are relative, as in a TimeRange.
#pragma once

#include "core/features/waits/thread_waits.h"
#include "core/query/filter/time_axis.h"

namespace ember {

// How much of a pixel's time went to each ThreadState. Outside the thread's life they add up to less than 1.
using StateShares = std::array<float, threadStateCount>;

std::vector<StateShares> stateBandOf(const Recording& recording, ThreadId thread, const TimeAxis& axis);

// The wait that covers most of `range`, or else the longest other interval there.
std::optional<IntervalId> intervalToPick(const Recording& recording, ThreadId thread, TimeRange range);

// The thread's next wait, or with a `step` of -1 its previous one.
std::optional<IntervalId> neighbouringWait(const Recording& recording, IntervalId from, int step);

}  // namespace ember
