#pragma once

#include "core/formats/runs/run_archive.h"
#include "core/ingest/load_options.h"

namespace ember {

// One recording, in which each run is a source. `path` is the archive's.
Recording readRuns(Input input, const Path& path, const LoadOptions& options, Progress& progress);

}  // namespace ember
