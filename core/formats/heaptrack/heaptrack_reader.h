// The data files of KDE's heaptrack, once interpreted. docs/file-formats.md says how they are read.
#pragma once

#include "core/base/input.h"
#include "core/ingest/load_options.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeHeaptrack(Bytes start);
Recording readHeaptrack(Input input, const LoadOptions& options, Progress& progress);

}  // namespace ember
