#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"

namespace ember {

// Runs `work`, which ends by calling `symbolize`. Spare workers meanwhile load what that would wait longest for.
void whileSlowModulesLoad(ModuleRegistry& registry, const SymbolContext& context, int workers,
                          const std::function<void()>& work);

// Gives the locations in the stacks and branches their final ids, in the order of module and offset, fills in the
// modules and locations of `measurements`, and symbolizes each location, with a job for each module. The final call for
// a registry has a `finalProgress`, and frees the registry's locations and files as it goes. Earlier calls cache their
// results, so that only new locations are looked up. They do not affect the final result.
Names symbolize(Measurements& measurements, ModuleRegistry& registry, const SymbolContext& context, int workers,
                Progress* finalProgress);

}  // namespace ember
