#pragma once

#include "core/features/waits/locks.h"

namespace ember {

// What the stack of a futex call says of its lock. The innermost frame that tells decides, since a wait for a
// condition ends by taking a mutex.
LockKind lockKindOf(const Recording& recording, StackId stack);

}  // namespace ember
