#include "core/analysis/name_path.h"

#include <algorithm>

namespace ember {
namespace {

bool hasName(const Recording& recording, FunctionId function, const FunctionName& name) {
    return recording.functions()[function].fullName() == name.fullName &&
           recording.moduleOf(function).path == name.modulePath;
}

}  // namespace

FunctionName nameOf(const Recording& recording, FunctionId function) {
    return {recording.functions()[function].fullName(), recording.moduleOf(function).path};
}

std::optional<FunctionId> findFunction(const Recording& recording, const FunctionName& name) {
    for (const FunctionId function : recording.functions().ids()) {
        if (hasName(recording, function, name))
            return function;
    }
    return std::nullopt;
}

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
