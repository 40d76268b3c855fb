#pragma once

#include "core/capture/host/host.h"
#include "core/capture/host/perf_access.h"

namespace ember {

// `probePerfAccess` for any machine, with what only running perf can tell. Throws an Error if it cannot be reached.
PerfAccess probeHost(const Host& host, const Progress& progress);

// What perf may do there as root.
PerfAccess elevated(PerfAccess access);

}  // namespace ember
