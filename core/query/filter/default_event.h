// Which event is shown when the user has chosen none.
#pragma once

#include "core/model/recording.h"

namespace ember {

// The first event with samples, or else the first; on a hybrid CPU, its sum over the core types. If our recorder
// was asked where the memory goes, it is the allocated bytes.
EventId defaultEvent(const Recording& recording);

// For views of waits: off-CPU time, if the recording has it.
EventId defaultEventForWaits(const Recording& recording);

// Whether our recorder was asked "Why is it waiting?", and can answer.
bool wasRecordedForWaits(const Recording& recording);

// Ids change from load to load, so a choice is remembered by its name.
EventId eventNamedOrDefault(const Recording& recording, std::string_view name);

}  // namespace ember
