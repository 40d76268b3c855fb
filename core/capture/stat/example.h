#pragma once

#include "core/features/counters/counts.h"

namespace ember {

// Made-up counts that show the views on a machine without hardware counters. Its subject and warning say so.
Counts exampleCounts();

}  // namespace ember
