#pragma once

#include "core/ingest/process/process_tracker.h"

namespace ember {

// Sets `Thread::is32Bit`, if system calls were recorded: their numbers depend on it.
void mark32BitThreads(Measurements& measurements, const ProcessTracker& processes);

}  // namespace ember
