#pragma once

#include "core/model/thread.h"

namespace ember {

// Gives the threads of processes that share a name the argument that tells them apart, such as each compiler's source.
void qualifyProcesses(Table<ThreadId, Thread>& threads);

}  // namespace ember
