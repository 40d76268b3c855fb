#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// The weight of the selected samples on each node of a call tree. It refers to the tree.
class Costs {
public:
    Costs(const CallTree& tree, const Selection& selection, Measure measure = Measure::Period);
    // Made-up weights to lay a picture out by. It has no samples.
    Costs(const CallTree& tree, const Table<NodeId, Weight>& self);

    const CallTree& tree() const { return *m_tree; }
    Weight self(NodeId node) const { return m_before[raw(node) + 1] - m_before[raw(node)]; }
    Weight total(NodeId node) const { return m_before[raw(m_tree->subtreeEnd(node))] - m_before[raw(node)]; }
    std::uint64_t samples(NodeId node) const { return m_samples[node]; }  // those behind `self`
    Weight all() const { return m_before.back(); }

private:
    const CallTree* m_tree;
    std::vector<Weight> m_before;  // the self weights of all earlier nodes; a subtree is a range, so this is enough
    Table<NodeId, std::uint64_t> m_samples;
};

}  // namespace ember
