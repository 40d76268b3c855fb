#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// Which of an event's stacks have a right name on every frame, and why the others do not.
// The runtime's nameless start-up code at the root of every stack is no loss, and does not count.
Examination examineNames(const Recording& recording, const Event& event);

}  // namespace ember
