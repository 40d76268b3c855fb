// Commands to a running .NET process through its diagnostics socket, which only its user and root may open.
#pragma once

#include "core/base/ids.h"

namespace ember {

// Has it write a perf map and a jitdump file, with the methods so far. False if it refuses, as it does before .NET 8.
bool enableDotnetPerfMap(Pid pid);
void disableDotnetPerfMap(Pid pid);

}  // namespace ember
