#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"

namespace ember {

// Gives the locations in the stacks and branches their final ids, in the order of module and offset, fills in the
// modules and locations of `measurements`, and names each location, with a job for each module.
//
// The final call for a registry has a `finalProgress`, and frees the registry's locations and files as it goes. Earlier
// calls keep them and the names, so that only new locations are looked up. The final result does not depend on those.
Names symbolize(Measurements& measurements, ModuleRegistry& registry, const SymbolContext& context, int workers,
                Progress* finalProgress);

}  // namespace ember
