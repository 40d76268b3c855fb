#pragma once

#include "core/base/progress.h"
#include "core/model/recording.h"

namespace ember {

// py-spy's raw form is folded stacks, whose frames are `parse (app.py:12)` after those of processes and a thread. If
// every frame of `folded` is such, this gives functions, lines and threads. Any other recording is returned as it is.
Recording withPySpyFramesParsed(Recording folded, const Progress& progress);

}  // namespace ember
