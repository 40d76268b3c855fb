#pragma once

#include "core/analysis/flame_tree.h"
#include "core/analysis/function_name.h"

namespace ember {

// The root, then the nodes along `path` for as far as the tree has them.
std::vector<FlameNode> followPath(const Recording& recording, const FlameTree& tree, const NamePath& path);

}  // namespace ember
