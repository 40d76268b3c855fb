#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"

namespace ember {

// Puts the callers back into the stacks that were not on them: those that ended in a tail call, and those that a chain
// of frame pointers skips because their callee has no frame record. A skipped one that cannot be known gets a gap.
// The stacks still have the registry's locations, and only the events' samples refer to them.
//
// With `hasLinkRegister`, the caller of a leaf that has its return address there is in the stacks already.
void restoreLostCallers(Measurements& measurements, ModuleRegistry& modules, const SearchPaths& paths,
                        bool hasLinkRegister, int workers);

}  // namespace ember
