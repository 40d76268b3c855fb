#pragma once

#include "core/binary/module_names.h"
#include "core/binary/search_paths.h"

namespace ember {

// Names generated code from the `START SIZE name` lines that a runtime wrote to /tmp/perf-PID.map.
void nameFromPerfMap(const Path& recorded, Pid pid, const SearchPaths& paths, ModuleNames& names);

}  // namespace ember
