// Go's dumps of its goroutines: those of a panic, SIGQUIT or `debug=2`, and the counted stacks of `debug=1`.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeGoroutines(Bytes start);

// Each goroutine weighs 1, and what it waits for is its thread's name. A log around the stacks is passed over.
Recording readGoroutines(Input input, Progress& progress);

}  // namespace ember
