// On a hybrid CPU, perf records an event once for each core type.
#pragma once

#include "core/model/recording.h"

namespace ember {

// `cpu_core/cycles:Pu/` and `cpu_atom/cycles/Pu` both give `cycles:Pu`. Empty for an event without a core type.
std::string nameAcrossCores(const std::string& name);
// Adds a derived sum for each event that was recorded on several core types.
void addSumsOverCores(Table<EventId, Event>& events);
// The sum of which the event is a part, or else the event itself.
EventId acrossCores(const Recording& recording, EventId event);

}  // namespace ember
