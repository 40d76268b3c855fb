#pragma once

#include "core/query/profile.h"

class QIODevice;

namespace ember {

// Writes a profile for each thread and name, the costliest first, with its samples in time order.
// Returns how many rows of samples passed the filter.
std::size_t writeSpeedscope(const Profile& profile, Measure measure, const std::string& title, QIODevice& out);

}  // namespace ember
