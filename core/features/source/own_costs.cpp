#include "core/features/source/own_costs.h"

namespace ember {
namespace {

// An estimated stack has none.
Table<NodeId, std::optional<FunctionId>> innermostOwnFunctions(const Profile& profile) {
    const Table<FunctionId, bool> isOwn = ownFunctionsOf(profile.recording(), profile.ownership());
    const CallTree& tree = profile.tree();
    Table<NodeId, std::optional<FunctionId>> innermost(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const FunctionId function = tree.function(node);
        if (profile.recording().threadStateOf(function) != FrameKind::EstimatedStack)
            innermost[node] = isOwn[function] ? function : innermost[tree.parent(node)];
    }
    return innermost;
}

}  // namespace

const Table<NodeId, std::optional<FunctionId>>& ownFunctionOfEachNode(const Profile& profile) {
    return profile.memo().get([&] { return innermostOwnFunctions(profile); });
}

std::vector<FunctionCost> costByOwnFunction(const Profile& profile, const std::function<bool(NodeId)>& counts) {
    const auto& innermost = ownFunctionOfEachNode(profile);
    Table<FunctionId, Weight> weights(profile.recording().functions().size());
    for (const NodeId node : profile.tree().descendants(NodeId::Root)) {
        if (const std::optional<FunctionId> function = innermost[node]; function && counts(node))
            weights[*function] += profile.costs().self(node);
    }
    std::vector<FunctionCost> costs;
    for (const FunctionId function : weights.ids()) {
        if (weights[function] > 0)
            costs.push_back({function, weights[function]});
    }
    std::ranges::stable_sort(costs, std::greater(), &FunctionCost::weight);
    return costs;
}

std::vector<LineCost> costByOwnLine(const Profile& profile, std::optional<FunctionId> only, Progress& progress) {
    if (!profile.recording().code())
        return {};
    const Profile own(profile.document(), profile.filter().with(JustMyCode{profile.ownership()}));
    std::vector<LineCost> lines =
        costByLine(WeightedStacks(own.recording(), own.filter(), own.tree(progress)), only, progress);
    std::erase_if(lines, [&](const LineCost& row) {
        return row.line.number == 0 || row.cost.self == 0 ||
               !isOwnCode(profile.recording(), row.function, profile.ownership());
    });
    return lines;
}

}  // namespace ember
