#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

// The format has no magic number, so this checks that `start` parses as its fields.
bool looksLikePprof(Bytes start);

// Each sample type becomes an event, the default one first.
Recording readPprof(Input input, bool keepsInlined, Progress& progress);

}  // namespace ember
