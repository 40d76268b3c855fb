#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// Which of an event's stacks reach the start of their thread, and why the others do not.
Examination examineStacks(const Recording& recording, const Event& event);

}  // namespace ember
