#include "core/query/neighbors.h"

#include <algorithm>
#include <tuple>

namespace ember {
namespace {

// Sums subtrees given in preorder, skipping those nested in an earlier one.
struct SubtreeSum {
    Weight weight = 0;
    NodeId countedUpTo = NodeId::Root;

    void add(const Costs& costs, NodeId node) {
        if (node >= countedUpTo) {
            weight += costs.total(node);
            countedUpTo = costs.tree().subtreeEnd(node);
        }
    }
};

std::vector<FunctionCost> heaviestFirst(const Table<FunctionId, SubtreeSum>& sums) {
    std::vector<FunctionCost> rows;
    for (const FunctionId function : sums.ids()) {
        if (sums[function].weight > 0)
            rows.push_back({function, sums[function].weight});
    }
    std::ranges::sort(rows, [](const FunctionCost& a, const FunctionCost& b) {
        return std::tie(b.weight, a.function) < std::tie(a.weight, b.function);
    });
    return rows;
}

}  // namespace

Neighbors neighborsOf(const Recording& recording, const Costs& costs, std::span<const FunctionId> functions) {
    const Table<FunctionId, bool> isSubject = flagFunctions(recording, functions);
    const CallTree& tree = costs.tree();
    Weight self = 0;
    SubtreeSum total;
    Table<FunctionId, SubtreeSum> callers(isSubject.size());
    Table<FunctionId, SubtreeSum> callees(isSubject.size());
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const FunctionId function = tree.function(node);
        if (isSubject[function]) {
            self += costs.self(node);
            total.add(costs, node);
        }
        if (node >= total.countedUpTo || tree.parent(node) == NodeId::Root)
            continue;
        const FunctionId caller = tree.function(tree.parent(node));
        if (isSubject[function])
            callers[caller].add(costs, node);
        if (isSubject[caller])
            callees[function].add(costs, node);
    }
    return {self, total.weight, heaviestFirst(callers), heaviestFirst(callees)};
}

Table<FunctionId, bool> flagFunctions(const Recording& recording, std::span<const FunctionId> functions) {
    Table<FunctionId, bool> flags(recording.functions().size());
    for (const FunctionId function : functions)
        flags[function] = true;
    return flags;
}

}  // namespace ember
