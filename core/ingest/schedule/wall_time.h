#pragma once

#include "core/model/recording.h"

namespace ember {

// Adds the events off-CPU time and wall time, if the recording has a schedule or totals to derive them from.
// Their stacks end in a frame for the thread's state. Throws an Error if the times add up to too much.
Recording withOffCpuEvents(Recording recording);

}  // namespace ember
