#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"

namespace ember {

// One moment on the wall clock and on the clock that perf uses without `-k`.
struct PerfClockReading {
    WallTime wallTime;
    Nanoseconds time = 0;
};

// No system call reads that clock, so this has the kernel timestamp a perf record of our own, which can take
// milliseconds. Nothing if this user may not record.
std::optional<PerfClockReading> readPerfClock();

}  // namespace ember
