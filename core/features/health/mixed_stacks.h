// The sources of a merged recording may have taken their stacks in different ways, and each is judged by its own.
#pragma once

#include "core/features/health/health.h"

namespace ember {

// An event for each way, with only the stacks, threads and weights of its samples.
std::vector<Event> splitByStackKind(const Recording& recording, const Event& event);

// Adds the findings on other samples of the same event. Those that were not judged count as sound.
void addHealth(Health& sum, const Health& part);

}  // namespace ember
