// The Firefox Profiler's processed JSON, which samply writes and the profiler's page saves.
#pragma once

#include "core/base/input.h"
#include "core/ingest/load_options.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeFirefoxProfile(Bytes start);
// `path` is where `input` came from; samply may have left symbols beside it.
Recording readFirefoxProfile(Input input, const Path& path, const LoadOptions& options, Progress& progress);

}  // namespace ember
