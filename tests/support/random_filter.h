#pragma once

#include "core/query/filter/filter.h"

namespace ember {

// Up to four steps of any kind that name things in the recording. The same seed gives the same filter.
Filter randomFilter(const Recording& recording, unsigned seed);

}  // namespace ember
