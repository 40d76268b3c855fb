// Paths through a FlameTree, such as the hot path.
#pragma once

#include "core/query/flame_tree.h"

namespace ember {

// The functions from the root to a node. Unlike a NamePath, it is valid only for one recording.
using FunctionPath = std::vector<FunctionId>;

// Follows `start` as far as the tree has it, then the heaviest child. It stops where more weight ends in a node than
// continues into that child, or where the child has less than `minTotal`.
FunctionPath hottestPath(const FlameTree& tree, const FunctionPath& start, Weight minTotal = 0);

// The path to a wanted function's costliest node, found without inverting more of the tree; empty if none has any cost.
// Bottom-up, that is its own top-level node, or else its node on the heaviest stack that contains it.
FunctionPath pathToHeaviest(const Costs& costs, Direction direction, const Table<FunctionId, bool>& isWanted);

}  // namespace ember
