#pragma once

#include "core/features/overview/findings.h"

namespace ember {

// Steady growth and then the owners of the peaks, each first for the kind of memory that is shown. The recording must
// have memory.
std::vector<Finding> growthAndPeakOf(const Profile& profile, Progress& progress);

// The owner under which the allocator takes most of the time in `cpu`. Nothing if allocations are too few to be the
// cause.
std::optional<Finding> churnOf(const Profile& profile, const Profile& cpu, Progress& progress);

}  // namespace ember
