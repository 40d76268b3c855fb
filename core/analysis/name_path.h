#pragma once

#include "core/analysis/flame_tree.h"

namespace ember {

// Names a function without its id, so that it is found again in a recording that has been reloaded.
struct FunctionName {
    std::string fullName;
    std::string modulePath;

    bool operator==(const FunctionName&) const = default;
};

// Names a node of a FlameTree by the functions that lead to it from the root. The root's is empty.
using NamePath = std::vector<FunctionName>;

FunctionName nameOf(const Recording& recording, FunctionId function);
std::optional<FunctionId> findFunction(const Recording& recording, const FunctionName& name);

// The root, then the nodes along `path` for as far as the tree has them.
std::vector<FlameNode> followPath(const Recording& recording, const FlameTree& tree, const NamePath& path);

}  // namespace ember
