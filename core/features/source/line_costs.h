// Tables of source lines.
#pragma once

#include "core/features/source/location_lines.h"

namespace ember {

struct LineCost {
    SourceLine line;
    FunctionId function{};  // the costliest of those sharing the line, as template instances do
    Cost cost;
};

// The lines of all functions that the filter shows, or of one, by descending self and then total cost. Each function's
// code without a line is one more row, so that the self costs add up.
std::vector<LineCost> costByLine(const WeightedStacks& stacks, std::optional<FunctionId> only, Progress& progress);

// The weight of the stacks that hold the function, even if the filter hides it.
Weight totalOf(const WeightedStacks& stacks, FunctionId function);

// The lines of the user's own code that lead to a function, by descending total. A stack counts for the nearest such
// line above its outermost call of the function.
std::vector<LineCost> ownCallersOf(const WeightedStacks& stacks, FunctionId function, const Ownership& ownership,
                                   Progress& progress);

}  // namespace ember
