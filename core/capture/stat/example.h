#pragma once

#include "core/features/counters/counts.h"

namespace ember {

// Synthetic counts that demonstrate the views without hardware counters. Their subject and warning say so.
Counts exampleCounts();

}  // namespace ember
