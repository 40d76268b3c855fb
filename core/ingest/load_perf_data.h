#pragma once

#include "core/base/input.h"
#include "core/ingest/load_options.h"
#include "core/model/recording.h"

namespace ember {

// `path` is where `input` came from; a recording that is a folder has more files beside it.
Recording loadPerfData(Input input, const Path& path, const LoadOptions& options, Progress& progress);

}  // namespace ember
