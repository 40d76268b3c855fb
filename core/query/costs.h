#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// The weight of the selected samples on each node of a call tree. It must not outlive the tree.
class Costs {
public:
    Costs(const CallTree& tree, const Selection& selection, Measure measure = Measure::Period);
    // Synthetic weights, for layout only. It has no samples.
    Costs(const CallTree& tree, const Table<NodeId, Weight>& self);

    const CallTree& tree() const { return *m_tree; }
    Weight self(NodeId node) const { return m_before[raw(node) + 1] - m_before[raw(node)]; }
    Weight total(NodeId node) const { return m_before[raw(m_tree->subtreeEnd(node))] - m_before[raw(node)]; }
    std::uint64_t samples(NodeId node) const { return m_samples[node]; }  // the number behind `self`
    Weight all() const { return m_before.back(); }

private:
    const CallTree* m_tree;
    std::vector<Weight> m_before;  // prefix sums of self weights; a subtree is a range of nodes
    Table<NodeId, std::uint64_t> m_samples;
};

}  // namespace ember
