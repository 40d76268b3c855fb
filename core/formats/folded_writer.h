#pragma once

#include "core/analysis/filter.h"

class QIODevice;

namespace ember {

// Writes a line `thread name;root;…;leaf WEIGHT` for each distinct stack. Throws an Error if `out` fails.
void writeFolded(const Recording& recording, const Selection& selection, Measure measure, QIODevice& out);

}  // namespace ember
