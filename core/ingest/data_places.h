#pragma once

#include "core/ingest/process/data_mappings.h"
#include "core/ingest/process/module_registry.h"

namespace ember {

struct DataPlaceSources {
    const DataMappings& mappings;
    const ProcessTracker& processes;
    ModuleRegistry& modules;
    const SearchPaths& paths;
};

// Labels each sample that has a data address with its DataPlace. It first drops the columns of addresses, latencies and
// sources that are all zeros, as `perf record -d` gives them to any event.
void labelDataPlaces(Measurements& measurements, const DataPlaceSources& sources);

}  // namespace ember
