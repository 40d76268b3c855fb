// V8's .cpuprofile, which Node's `--cpu-prof` and Chrome's developer tools write.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeCpuProfile(Bytes start);

// A sample weighs the time until the next, as in Chrome's tools.
Recording readCpuProfile(Input input, Progress& progress);

}  // namespace ember
