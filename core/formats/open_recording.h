#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"
#include "core/ingest/load_options.h"
#include "core/model/recording.h"

namespace ember {

// Reads any supported input, detected by content; `-` is standard input. Throws Cancelled, or an Error naming the file.
Recording openRecording(const Path& path, const LoadOptions& options, Progress& progress);
// Several are merged.
Recording openRecordings(std::span<const Path> paths, const LoadOptions& options, Progress& progress);

}  // namespace ember
