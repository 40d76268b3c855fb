// The data files of KDE's heaptrack, once interpreted. docs/file-formats.md says how they are read.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeHeaptrack(Bytes start);
Recording readHeaptrack(Input input, bool keepsInlined, Progress& progress);

}  // namespace ember
