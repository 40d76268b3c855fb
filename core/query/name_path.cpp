#include "core/query/name_path.h"

#include <algorithm>

namespace ember {

std::vector<FlameNode> followPath(const Recording& recording, const FlameTree& tree, const NamePath& path) {
    std::vector<FlameNode> nodes{tree.root()};
    for (const FunctionName& name : path) {
        const std::vector<FlameNode> children = tree.children(nodes.back().id);
        const auto child = std::ranges::find_if(
            children, [&](const FlameNode& node) { return hasName(recording, node.function, name); });
        if (child == children.end())
            break;
        nodes.push_back(*child);
    }
    return nodes;
}

}  // namespace ember
