#pragma once

#include "core/base/progress.h"
#include "core/model/recording.h"

namespace ember {

// Adds the events with these names, which FieldChoice explains. A name that fits no tracepoint is ignored. An event
// that is weighted by a field drops the samples in which that is negative or missing. Throws an Error if the weights
// overflow, as addresses do.
Recording withFieldEvents(Recording recording, std::span<const std::string> eventNames, const Progress& progress);

}  // namespace ember
