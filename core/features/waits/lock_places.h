// The stacks that used a lock, each led by the user's own function.
#pragma once

#include "core/base/progress.h"
#include "core/features/waits/locks.h"
#include "core/model/source_line.h"

namespace ember {

struct LockPlace {
    std::vector<FunctionId> frames;  // root first; never empty
    std::size_t lead = 0;            // the innermost of them that is the user's own, or else the innermost
    SourceLine line;                 // in that one
    std::uint64_t count = 0;
    Nanoseconds waited = 0;

    FunctionId function() const { return frames[lead]; }
};

struct LockPlaces {
    std::vector<LockPlace> waiters;
    std::vector<LockPlace> releasers;
};

// For each of the locks. It reads the modules' files.
std::vector<LockPlaces> placesOf(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                                 Progress& progress);

}  // namespace ember
