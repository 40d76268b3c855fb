// Go's goroutine dumps: from a panic, SIGQUIT or `debug=2`, and the counted stacks of `debug=1`.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeGoroutines(Bytes start);

// Each goroutine weighs 1, and its wait reason becomes its thread's name. Log lines around the stacks are skipped.
Recording readGoroutines(Input input, Progress& progress);

}  // namespace ember
