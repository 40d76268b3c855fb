// Several runs or intervals made into one.
#pragma once

#include "core/features/counters/counts.h"

#include <span>

namespace ember {

// One row for each counter, with its mean and the standard error of that. There must be a run.
// perf's own -r is not used, since 6.1 prints the last run for the mean.
Counts meanOf(std::span<const Counts> runs);

// Without intervals. Where perf printed no totals, counts are added up, and metrics are averaged over time.
Counts totalsOf(const Counts& counts);

bool hasIntervals(const Counts& counts);

}  // namespace ember
