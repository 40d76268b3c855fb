#pragma once

#include "core/ingest/schedule/marks.h"

#include <functional>

namespace ember {

// Adds the events off-CPU time and wall time, if the recording has a schedule or totals to make them of.
// Their stacks end in a frame for the state, whose location `locationOf` gives.
void addWallTime(Measurements& measurements, const std::function<LocationId(Gap)>& locationOf);

}  // namespace ember
