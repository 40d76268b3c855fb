#pragma once

#include "core/query/profile.h"

class QIODevice;

namespace ember {

// Writes a line `thread name;root;…;leaf WEIGHT` for each distinct stack. Returns how many rows of samples passed the
// filter. Throws an Error if `out` fails.
std::size_t writeFolded(const Profile& profile, Measure measure, QIODevice& out);

}  // namespace ember
