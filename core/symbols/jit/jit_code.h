#pragma once

#include "core/model/code.h"
#include "core/model/module.h"
#include "core/symbols/jit/jitdump.h"

namespace ember {

// The code that a runtime saved in a jitdump file. Null if that is gone.
std::unique_ptr<ModuleCode> openJitDump(const Module& module, const Path& path);

}  // namespace ember
