#pragma once

#include "core/sched/marks.h"

#include <functional>

namespace ember {

// Adds the schedule, and the events off-CPU time and wall time, if the recording has what they need.
// Their stacks end in a frame for the state, whose location `locationOf` gives.
void addWallTime(Measurements& measurements, SchedRecords records, const std::function<LocationId(Gap)>& locationOf);

}  // namespace ember
