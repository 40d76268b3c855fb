#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

class Profile;

// How far the numbers of one event can be trusted.
struct Health {
    EventId event{};
    Weight total = 0;
    // The weight of the samples with a whole stack, and with a name on every frame.
    // Nothing where there is nothing to judge: no samples, no stacks, or imported ones with no known start.
    std::optional<Weight> complete;
    std::optional<Weight> named;
    std::vector<Problem> problems;  // serious ones first, then by weight

    bool hasSeriousProblem() const { return !problems.empty() && problems.front().isSerious; }
};

Health assessHealth(const Recording& recording, EventId event);
// The same for the profile's event, whatever else is filtered. The document keeps it.
const Health& healthOf(const Profile& profile);

// How many samples the kernel took, of all events: those in the recording, and those that it dropped.
std::uint64_t samplesTaken(const Recording& recording);

}  // namespace ember
