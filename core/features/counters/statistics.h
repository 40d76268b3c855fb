// Combines several runs or intervals into one.
#pragma once

#include "core/features/counters/counts.h"

#include <span>

namespace ember {

// Each counter's mean and its standard error. `runs` must not be empty. perf's own -r is not used, since 6.1 prints the
// last run instead of the mean.
Counts meanOf(std::span<const Counts> runs);

// The run's totals. Where perf printed none, the intervals' counts are summed and their metrics averaged over time.
Counts totalsOf(const Counts& counts);

bool hasIntervals(const Counts& counts);

}  // namespace ember
