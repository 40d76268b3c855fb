// The two ways to sum a table of costs: by the frames of stacks, and by a property of each sample.
#pragma once

#include "core/query/cost_table.h"

#include <algorithm>
#include <tuple>

namespace ember {

template <class Id>
std::vector<CostRow<Id>> hottestFirst(const Table<Id, CostRow<Id>>& table) {
    std::vector<CostRow<Id>> rows;
    for (const Id id : table.ids()) {
        if (table[id].total > 0 || table[id].samples > 0)
            rows.emplace_back(table[id]).id = id;
    }
    std::ranges::sort(rows, [](const auto& a, const auto& b) {
        return std::tie(b.self, b.total, a.id) < std::tie(a.self, a.total, b.id);
    });
    return rows;
}

// A thread state frame has no module or file, so it counts for its caller's.
inline FunctionId codeAt(const Recording& recording, const CallTree& tree, NodeId node) {
    while (recording.threadStateOf(tree.function(node)) && tree.parent(node) != NodeId::Root)
        node = tree.parent(node);
    return tree.function(node);
}

// `groupOf` takes a node.
template <class Id, class GroupOf>
std::vector<CostRow<Id>> tallyFrames(std::size_t groups, const Costs& costs, GroupOf groupOf) {
    const CallTree& tree = costs.tree();
    Table<Id, CostRow<Id>> table(groups);
    Table<Id, NodeId> countedUpTo(groups);  // the end of the group's last subtree; nodes inside it are recursion
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const Id group = groupOf(node);
        table[group].self += costs.self(node);
        table[group].samples += costs.samples(node);
        if (node >= countedUpTo[group]) {
            table[group].total += costs.total(node);
            countedUpTo[group] = tree.subtreeEnd(node);
        }
    }
    return hottestFirst(table);
}

// `groupOf` takes a sample's row. Such groups do not nest, so total is self.
template <class Id, class GroupOf>
std::vector<CostRow<Id>> tallySamples(std::size_t groups, const Selection& selection, GroupOf groupOf) {
    Table<Id, CostRow<Id>> table(groups);
    const SampleTable& samples = *selection.samples;
    for (const std::uint32_t row : selection.rows) {
        CostRow<Id>& cost = table[groupOf(row)];
        cost.self += samples.weight[row];
        cost.total = cost.self;
        cost.samples += samples.countAt(row);
    }
    return hottestFirst(table);
}

}  // namespace ember
