#pragma once

#include "core/features/overview/findings.h"

namespace ember {

// Steady growth and the owner of the peak. The recording must have a heap.
std::vector<Finding> growthAndPeakOf(const Profile& profile, Progress& progress);

// Ties the allocator's part of the CPU time to an owner; nothing if allocations are too few to be its cause.
std::optional<Finding> churnOf(const Profile& profile, Weight inAllocator, Weight cpuTime, Progress& progress);

}  // namespace ember
