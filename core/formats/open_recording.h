#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"
#include "core/ingest/load_options.h"
#include "core/model/recording.h"

namespace ember {

// Reads any kind of input that we know, told by its content; `-` is standard input.
// Throws an Error that names the file and the cause, or Cancelled.
Recording openRecording(const Path& path, const LoadOptions& options, Progress& progress);
// Several are merged.
Recording openRecordings(std::span<const Path> paths, const LoadOptions& options, Progress& progress);

}  // namespace ember
