// Where threads begin. A stack that reaches such a frame is whole.
#pragma once

#include "core/model/recording.h"

namespace ember {

bool isEntryPoint(const Function& function);

// The C and C++ runtimes start every thread, in functions that have no name unless debug symbols are installed.
bool isRuntimeLibrary(const Module& module);

}  // namespace ember
