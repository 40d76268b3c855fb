#pragma once

#include "core/base/file.h"
#include "core/capture/host/host.h"

namespace ember {

// Fetches what a recording from `host` needs for its names and code into the cache: the binaries that were hit and
// their debug files by build id; kallsyms, the vdso and the files of JIT compilers as this recording's own. The last
// also go beside the recording. Returns notes on what could not be had. Throws an Error if the host cannot be reached.
QStringList fetchRemoteFiles(const Host& host, const Path& recording, Progress& progress);

}  // namespace ember
