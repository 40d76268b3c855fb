// Where in the source a stack is.
#pragma once

#include "core/annotate/line_costs.h"

namespace ember {

struct StackPlace {
    FunctionId function{};
    SourceLine line;  // empty in the kernel, whose debug information is slow to read
};

// For each stack, its frames, callees first.
std::vector<std::vector<StackPlace>> placesOf(const Recording& recording, std::span<const StackId> stacks,
                                              Progress& progress);

// The costliest of the user's lines through which the end of `path` is reached. `tree` is `treeFor` the filter.
std::optional<LineCost> callingLineOf(const Recording& recording, const Filter& filter, const CallTree& tree,
                                      const NamePath& path, const Ownership& ownership, Progress& progress);

}  // namespace ember
