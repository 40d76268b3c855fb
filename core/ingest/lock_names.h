#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/ingest/process/process_tracker.h"

namespace ember {

// The global variables that hold the futex words which were waited for.
VariableNames symbolizeLocks(const Measurements& measurements, const ProcessTracker& processes, ModuleRegistry& modules,
                             const SearchPaths& paths);

}  // namespace ember
