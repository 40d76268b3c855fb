#pragma once

#include "core/model/recording.h"

namespace ember {

enum class NodeId : std::uint32_t { Root = 0 };

// A recording's stacks merged by function, callers first. It is only the shape: another event or choice of
// samples changes the Costs and leaves this alone.
//
// Nodes are numbered in preorder, so a subtree is the range of ids from its root up to `subtreeEnd`:
//
//     0 (root) ─ 1 main ┬ 2 parse ─ 3 read        subtreeEnd:  5 5 4 4 5
//                       └ 4 draw
//
// Children, totals and "count nested matches once" are all hops or scans over that range; nothing recurses.
class CallTree {
public:
    // Builds a tree from another, a frame at a time. Its ids are provisional until `finish`.
    class Builder {
    public:
        NodeId child(NodeId parent, FunctionId function, bool isInlined) {
            const NodeId node = m_nodes.child(parent, function);
            if (raw(node) == m_isCalled.size())
                m_isCalled.add(0);
            m_isCalled[node] |= isInlined ? 0 : 1;
            return node;
        }
        // The stacks of each node of `old` move to its target node; the target Root drops them.
        CallTree finish(const CallTree& old, Table<NodeId, NodeId> targets) &&;

    private:
        friend CallTree;

        PrefixTreeBuilder<NodeId, FunctionId> m_nodes;
        Table<NodeId, std::uint8_t> m_isCalled = Table<NodeId, std::uint8_t>(1, 1);
    };

    explicit CallTree(const Recording& recording) : CallTree(recording.stacks(), recording.chains()) {}
    CallTree(const StackTable& stacks, const FrameChains& chains);

    std::size_t size() const { return m_nodes.size(); }
    NodeId nodeOf(StackId stack) const { return m_nodeOfStack[stack]; }  // Root if a filter dropped it
    bool dropsStacks() const { return m_dropsStacks; }

    // The root has no function and no parent.
    FunctionId function(NodeId node) const { return m_nodes[node].function; }
    NodeId parent(NodeId node) const { return m_nodes[node].parent; }
    NodeId subtreeEnd(NodeId node) const { return m_nodes[node].subtreeEnd; }
    bool isInlined(NodeId node) const { return !m_isCalled[node]; }  // in every stack that passes through it

    IdRange<NodeId> descendants(NodeId node) const { return {NodeId(raw(node) + 1), subtreeEnd(node)}; }

    template <class Visit>
    void forEachChild(NodeId node, Visit visit) const {
        for (NodeId child{raw(node) + 1}; child < subtreeEnd(node); child = subtreeEnd(child))
            visit(child);
    }

private:
    struct Node {
        FunctionId function{};
        NodeId parent{};
        NodeId subtreeEnd{};
    };

    CallTree() = default;
    // Returns the final id of each of the builder's nodes.
    Table<NodeId, NodeId> adopt(Builder builder);

    Table<NodeId, Node> m_nodes;
    Table<NodeId, bool> m_isCalled;
    Table<StackId, NodeId> m_nodeOfStack;
    bool m_dropsStacks = false;
};

}  // namespace ember
