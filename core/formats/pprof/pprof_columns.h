#pragma once

#include "core/formats/pprof/pprof_profile.h"
#include "core/model/recording.h"

namespace ember {

// Makes an event of each sample type of a pprof profile, the default first. `rows` has each sample's stack, thread and
// labels. A `samples` column beside others only gives their counts; alone, it is multiplied by the period. Weights
// cannot be negative, so a column with negative values becomes two events: the increases and the decreases.
Table<EventId, Event> eventsOfColumns(const protobuf::pprof::Profile& profile, const SampleTable& rows);

}  // namespace ember
