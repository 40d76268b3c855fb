#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// Which of an event's stacks are correctly symbolized in every frame, and why the others are not. The runtime's unnamed
// start-up code at the root of every stack does not count.
Examination examineNames(const Recording& recording, const Event& event);

}  // namespace ember
