#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/model/recording.h"

namespace ember {

// Tallies the samples that have a frame at one of the modules' `reusedOffsets`.
void countReusedJitCode(const Table<ModuleId, LoadingModule*>& modules, Measurements& measurements);

}  // namespace ember
