#pragma once

#include "core/base/progress.h"
#include "core/ingest/load_options.h"
#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"
#include "core/symbols/kernel/kernel_symbols.h"

namespace ember {

// Gives the locations in the stacks and branches their final ids, in the order of module and offset, and fills in
// the modules and locations of `measurements`. Modules that none of them touches are left out.
// Returns the registry's entry for each module that is kept.
Table<ModuleId, LoadingModule*> settleLocations(ModuleRegistry& registry, Measurements& measurements);

// Names each location once, with a job for each module.
Names nameLocations(Measurements& measurements, const Table<ModuleId, LoadingModule*>& modules,
                    const KernelClues& kernel, const SearchPaths& paths, const LoadOptions& options,
                    Progress& progress);

}  // namespace ember
