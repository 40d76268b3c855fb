// Tables of source lines.
#pragma once

#include "core/features/source/location_lines.h"

namespace ember {

struct LineCost {
    SourceLine line;
    FunctionId function{};  // of those that share the line, as a template's instances do, the costliest
    Cost cost;
};

// The lines of all functions that the filter shows, or of one, by falling self and then total cost.
// Each function's code without a line is one more row, so that the self costs add up.
std::vector<LineCost> costByLine(const WeightedStacks& stacks, std::optional<FunctionId> only, Progress& progress);

// The weight of the stacks that hold the function, even if the filter hides it.
Weight totalOf(const WeightedStacks& stacks, FunctionId function);

// The lines of the user's own code through which a function is reached, by falling total. A stack counts for the
// nearest such line above its first call of the function.
std::vector<LineCost> ownCallersOf(const WeightedStacks& stacks, FunctionId function, const Ownership& ownership,
                                   Progress& progress);

}  // namespace ember
