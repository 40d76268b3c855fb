#pragma once

#include "core/symbols/jit/jitdump.h"
#include "core/symbols/module_names.h"

namespace ember {

// Symbolizes the offsets of a jitdump file from our JVM agent. Interpreted, compiled and inlined copies of a method all
// lead to its bytecodes, which have its name and lines.
void symbolizeHotSpotCode(const JitDump& dump, const File& file, DebugDetail detail, ModuleNames& names);

}  // namespace ember
