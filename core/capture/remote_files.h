#pragma once

#include "core/base/file.h"
#include "core/capture/host.h"

namespace ember {

// Fetches what a recording from `host` needs for its names and code: the binaries that were hit, their debug files and
// kallsyms into the cache, by build id, and the files of JIT compilers beside the recording.
// Returns notes on what could not be had. Throws an Error if the host cannot be reached.
QStringList fetchRemoteFiles(const Host& host, const Path& recording, Progress& progress);

}  // namespace ember
