// The sources of a merged recording may use different call graph methods, and each is judged by its own.
#pragma once

#include "core/features/health/health.h"

namespace ember {

// An event for each method, with only the stacks, threads and weights of its samples.
std::vector<Event> splitByStackKind(const Recording& recording, const Event& event);

// Adds the findings on other samples of the same event. Samples that were not judged count as healthy.
void addHealth(Health& sum, const Health& part);

}  // namespace ember
