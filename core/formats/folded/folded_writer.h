#pragma once

#include "core/query/filter/selection.h"

class QIODevice;

namespace ember {

// Writes a line `thread name;root;…;leaf WEIGHT` for each distinct stack. Returns how many rows of samples passed the
// filter. Throws an Error if `out` fails.
std::size_t writeFolded(const Recording& recording, const Filter& filter, Measure measure, QIODevice& out);

}  // namespace ember
