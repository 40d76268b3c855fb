#include "core/features/calltree/tree_paths.h"

#include <algorithm>

namespace ember {
namespace {

FunctionPath pathFromRoot(const Costs& costs, const Table<FunctionId, bool>& isWanted) {
    const CallTree& tree = costs.tree();
    NodeId best = NodeId::Root;
    Weight most = 0;
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        if (isWanted[tree.function(node)] && costs.total(node) > most) {
            best = node;
            most = costs.total(node);
        }
    }
    FunctionPath path;
    for (; best != NodeId::Root; best = tree.parent(best))
        path.push_back(tree.function(best));
    std::ranges::reverse(path);
    return path;
}

FunctionPath pathFromLeaf(const Costs& costs, const Table<FunctionId, bool>& isWanted) {
    const CallTree& tree = costs.tree();
    std::vector<Weight> ownCost(isWanted.size());
    NodeId leaf = NodeId::Root;  // the root has no self cost
    NodeId wantedUpTo = NodeId::Root;
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        if (isWanted[tree.function(node)]) {
            ownCost[raw(tree.function(node))] += costs.self(node);
            wantedUpTo = std::max(wantedUpTo, tree.subtreeEnd(node));
        }
        if (node < wantedUpTo && costs.self(node) > costs.self(leaf))
            leaf = node;
    }
    if (leaf == NodeId::Root)
        return {};
    if (const auto hottest = std::ranges::max_element(ownCost); *hottest > 0)
        return {FunctionId(hottest - ownCost.begin())};
    FunctionPath path;
    for (; path.empty() || !isWanted[path.back()]; leaf = tree.parent(leaf))
        path.push_back(tree.function(leaf));
    return path;
}

}  // namespace

FunctionPath hottestPath(const FlameTree& tree, const FunctionPath& start, Weight minTotal) {
    FunctionPath path;
    FlameNode node = tree.root();
    for (const FunctionId function : start) {
        const std::vector<FlameNode> children = tree.children(node.id);
        const auto child = std::ranges::find(children, function, &FlameNode::function);
        if (child == children.end())
            break;
        node = *child;
        path.push_back(function);
    }
    for (;;) {
        FlameNode heaviest;
        Weight ending = node.total;
        for (const FlameNode& child : tree.children(node.id)) {
            ending -= child.total;
            if (child.total > heaviest.total)
                heaviest = child;
        }
        if (heaviest.total == 0 || heaviest.total < std::max(ending, minTotal))
            return path;
        node = heaviest;
        path.push_back(node.function);
    }
}

FunctionPath pathToHeaviest(const Costs& costs, Direction direction, const Table<FunctionId, bool>& isWanted) {
    return direction == Direction::TopDown ? pathFromRoot(costs, isWanted) : pathFromLeaf(costs, isWanted);
}

}  // namespace ember
