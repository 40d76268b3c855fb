#include "core/analysis/call_tree.h"

namespace ember {

CallTree::CallTree(const StackTable& stacks, const FrameChains& chains) : m_nodeOfStack(stacks.size()) {
    // First a tree in order of appearance, whose ids are not yet the final ones.
    PrefixTreeBuilder<NodeId, FunctionId> builder;
    Table<NodeId, bool> isCalled(1, true);
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        NodeId node = m_nodeOfStack[stacks[stack].parent];
        bool isOutermost = true;
        for (const FunctionId function : chains[stacks[stack].key]) {
            node = builder.child(node, function);
            if (raw(node) == isCalled.size())
                isCalled.add(false);
            if (std::exchange(isOutermost, false))
                isCalled[node] = true;
        }
        m_nodeOfStack[stack] = node;
    }
    const PrefixTree<NodeId, FunctionId> draft = std::move(builder).finish();

    // Holds each subtree's size until its root is placed, and from then on the root's final id.
    Table<NodeId, std::uint32_t> sizeThenId(draft.size(), 1);
    for (auto row = draft.size() - 1; row > 0; --row)
        sizeThenId[draft[NodeId(row)].parent] += sizeThenId[NodeId(row)];
    sizeThenId[NodeId::Root] = 0;

    // A node's subtreeEnd grows as its children are placed, each where the last one's subtree ends.
    m_nodes = Table<NodeId, Node>(draft.size(), {.subtreeEnd = NodeId{1}});
    m_isCalled = Table<NodeId, bool>(draft.size(), true);
    for (const NodeId row : IdRange<NodeId>{NodeId{1}, NodeId(draft.size())}) {
        const NodeId parent{sizeThenId[draft[row].parent]};
        const NodeId node = m_nodes[parent].subtreeEnd;
        m_nodes[parent].subtreeEnd = NodeId(raw(node) + std::exchange(sizeThenId[row], raw(node)));
        m_nodes[node] = {draft[row].key, parent, NodeId(raw(node) + 1)};
        m_isCalled[node] = isCalled[row];
    }
    for (NodeId& node : m_nodeOfStack)
        node = NodeId{sizeThenId[node]};
}

}  // namespace ember
