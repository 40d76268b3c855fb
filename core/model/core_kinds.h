// On a hybrid CPU, perf records an event once for each kind of core.
#pragma once

#include "core/model/recording.h"

namespace ember {

// `cpu_core/cycles:Pu/` and `cpu_atom/cycles/Pu` both give `cycles:Pu`; an event of no kind of core gives nothing.
std::string nameAcrossCores(const std::string& name);
// Adds a derived event for each that was recorded on several kinds.
void addSumsOverCores(Table<EventId, Event>& events);
// The sum of which the event is a part, or else the event itself.
EventId acrossCores(const Recording& recording, EventId event);

}  // namespace ember
