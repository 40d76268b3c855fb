#pragma once

#include "core/binary/jitdump.h"
#include "core/binary/search_paths.h"
#include "core/model/code.h"
#include "core/model/module.h"

namespace ember {

// The code that a runtime saved in a jitdump file. Null if the module is no such file, or it is gone.
std::unique_ptr<ModuleCode> openJitDump(const Module& module, Pid pid, const SearchPaths& paths);

}  // namespace ember
