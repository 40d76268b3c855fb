// The ways through a FlameTree that are worth showing.
#pragma once

#include "core/query/flame_tree.h"

namespace ember {

// The functions that lead from the root to a node. Unlike a NamePath, it does not outlive its recording.
using FunctionPath = std::vector<FunctionId>;

// Follows `start` as far as the tree has it, and then the heaviest child, until more weight ends in a node than
// goes on through that child, or the child has less than `leastTotal`.
FunctionPath hottestPath(const FlameTree& tree, const FunctionPath& start, Weight leastTotal = 0);

// To the wanted function's costliest place, without inverting more of the tree; empty if none has any cost.
// Bottom-up, that is its own top-level node, or else its place on the heaviest stack that holds it.
FunctionPath pathToHeaviest(const Costs& costs, Direction direction, const Table<FunctionId, bool>& isWanted);

}  // namespace ember
