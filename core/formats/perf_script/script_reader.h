// The text that `perf script` prints.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeScript(Bytes start);

// Unreadable lines are counted. A sample without a period weighs 1.
Recording readScript(Input input, bool keepsInlined, Progress& progress);

}  // namespace ember
