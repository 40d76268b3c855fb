#include "core/query/filter/call_tree.h"

#include <algorithm>

namespace ember {

CallTree::CallTree(const StackTable& stacks, const FrameChains& chains) : m_nodeOfStack(stacks.size()) {
    Builder builder;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        NodeId node = m_nodeOfStack[stacks[stack].parent];
        bool isInlined = false;
        for (const FunctionId function : chains[stacks[stack].key])
            node = builder.child(node, function, std::exchange(isInlined, true));
        m_nodeOfStack[stack] = node;
    }
    const Table<NodeId, NodeId> finalId = adopt(std::move(builder));
    for (NodeId& node : m_nodeOfStack)
        node = finalId[node];
}

CallTree CallTree::Builder::finish(const CallTree& old, Table<NodeId, NodeId> targets) && {
    CallTree tree;
    const Table<NodeId, NodeId> finalId = tree.adopt(std::move(*this));
    tree.m_dropsStacks = old.m_dropsStacks || std::ranges::count(targets, NodeId::Root) > 1;
    for (NodeId& target : targets)
        target = finalId[target];
    tree.m_nodeOfStack = old.m_nodeOfStack;
    for (NodeId& node : tree.m_nodeOfStack)
        node = targets[node];
    return tree;
}

Table<NodeId, NodeId> CallTree::adopt(Builder builder) {
    const PrefixTree<NodeId, FunctionId> draft = std::move(builder.m_nodes).finish();
    Table<NodeId, std::uint32_t> sizes(draft.size(), 1);
    for (auto row = draft.size() - 1; row > 0; --row)
        sizes[draft[NodeId(row)].parent] += sizes[NodeId(row)];

    // A node's subtreeEnd grows as its children are placed, each where the last one's subtree ends.
    Table<NodeId, NodeId> finalId(draft.size());
    m_nodes = Table<NodeId, Node>(draft.size(), {.subtreeEnd = NodeId{1}});
    m_isCalled = Table<NodeId, bool>(draft.size(), true);
    for (const NodeId row : IdRange<NodeId>{NodeId{1}, NodeId(draft.size())}) {
        const NodeId parent = finalId[draft[row].parent];
        const NodeId node = finalId[row] = m_nodes[parent].subtreeEnd;
        m_nodes[parent].subtreeEnd = NodeId(raw(node) + sizes[row]);
        m_nodes[node] = {draft[row].key, parent, NodeId(raw(node) + 1)};
        m_isCalled[node] = builder.m_isCalled[row] != 0;
    }
    return finalId;
}

}  // namespace ember
