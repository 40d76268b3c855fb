#pragma once

#include "core/query/filter/function_name.h"
#include "core/query/flame_tree.h"

namespace ember {

// The root, then the nodes along `path` for as far as the tree has them.
std::vector<FlameNode> followPath(const Recording& recording, const FlameTree& tree, const NamePath& path);

}  // namespace ember
