#pragma once

#include "core/formats/pprof/pprof_profile.h"
#include "core/model/recording.h"

namespace ember {

// Makes events of the columns of a pprof profile's values, the default one first. `stacks` and `threads` have a row
// for each of its samples.
//
// A count of samples beside other columns is only their count. Alone, it is multiplied by the period. Weights cannot be
// negative, so a column that has such values becomes two events: the stacks that rose, and those that fell.
Table<EventId, Event> eventsOfColumns(const protobuf::pprof::Profile& profile, std::span<const StackId> stacks,
                                      std::span<const ThreadId> threads);

}  // namespace ember
