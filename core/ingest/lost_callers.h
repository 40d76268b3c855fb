#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"

namespace ember {

// Restores the callers that are missing from stacks: those that ended in a tail call, and those that a frame pointer
// chain skips because their callee has no frame record. An unknown skipped caller becomes a gap. The stacks must still
// have the registry's locations, and only samples may refer to them. With `hasLinkRegister`, the caller of a leaf whose
// return address is in that register is on the stack already.
void restoreLostCallers(Measurements& measurements, ModuleRegistry& modules, const SearchPaths& paths,
                        bool hasLinkRegister, int workers);

}  // namespace ember
