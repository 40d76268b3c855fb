#pragma once

#include "core/query/costs.h"

namespace ember {

struct FunctionCost {
    FunctionId function{};
    Weight weight = 0;

    bool operator==(const FunctionCost&) const = default;
};

// A function's direct callers and callees.
struct Neighbors {
    Weight self = 0;
    Weight total = 0;
    // Heaviest first. Each has the weight of the stacks that contain that call, counted once. So none exceeds `total`,
    // though under recursion their sum can.
    std::vector<FunctionCost> callers;
    std::vector<FunctionCost> callees;
};

// Treats `functions` as one function.
Neighbors neighborsOf(const Recording& recording, const Costs& costs, std::span<const FunctionId> functions);

// A flag for each function of the recording, set for these.
Table<FunctionId, bool> flagFunctions(const Recording& recording, std::span<const FunctionId> functions);

}  // namespace ember
