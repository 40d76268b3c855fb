// Downloads files by build id from the servers in $DEBUGINFOD_URLS. The library keeps them in the user's cache.
#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"

namespace ember {

enum class Artifact : std::uint8_t { Binary, DebugFile };

// $DEBUGINFOD_URLS; empty if no server is set.
QString debuginfodServers();

// Empty if no server has it. Throws Cancelled, or an Error if no server is set or libdebuginfod is missing.
Path download(Artifact artifact, const std::string& buildId, Progress& progress);
// `path` is as the debug information has it.
Path downloadSource(const std::string& buildId, const std::string& path, Progress& progress);

}  // namespace ember
