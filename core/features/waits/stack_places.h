// Where in the source a stack is.
#pragma once

#include "core/features/source/line_costs.h"
#include "core/features/waits/thread_waits.h"

namespace ember {

struct StackPlace {
    FunctionId function{};
    SourceLine line;  // empty in the kernel, whose debug information is slow to read
};

// Frames, callees first.
struct SpellPlaces {
    std::vector<StackPlace> own;
    std::vector<StackPlace> waker;  // of an interrupt only the kernel's, since the rest is whatever it interrupted
};

std::vector<SpellPlaces> placesOfSpells(const Recording& recording, std::span<const SpellId> spells,
                                        Progress& progress);

// The costliest of the user's lines through which the end of `path` is reached.
std::optional<LineCost> callingLineOf(const Profile& profile, const NamePath& path, Progress& progress);

}  // namespace ember
