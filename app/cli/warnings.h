#pragma once

#include "core/features/health/health.h"
#include "core/query/filter/filter.h"

namespace ember {

// Prints what the user should know before trusting the numbers, and whether the filter leaves no samples.
void printWarnings(const Recording& recording, const Filter& filter, bool isSelectionEmpty);
void printWarnings(const Recording& recording, const Health& health, bool isSelectionEmpty);

}  // namespace ember
