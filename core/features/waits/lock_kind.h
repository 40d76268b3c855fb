#pragma once

#include "core/features/waits/locks.h"

namespace ember {

// Infers a lock's kind from the stack of a futex call. The innermost recognized frame decides, since a wait for a
// condition variable ends by taking a mutex.
LockKind lockKindOf(const Recording& recording, StackId stack);

}  // namespace ember
