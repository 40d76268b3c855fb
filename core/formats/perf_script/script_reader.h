// The text that `perf script` prints.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeScript(Bytes start);

// Lines that cannot be read are tallied. A sample that prints no period weighs 1.
Recording readScript(Input input, bool keepsInlined, Progress& progress);

}  // namespace ember
