#include "core/query/flame_tree.h"

#include <algorithm>
#include <mutex>

namespace ember {
namespace {

class TopDownTree final : public FlameTree {
public:
    explicit TopDownTree(const Costs& costs) : FlameTree(costs) {}

    std::vector<FlameNode> children(FlameNodeId parent) const override {
        const CallTree& tree = costs().tree();
        std::vector<FlameNode> nodes;
        tree.forEachChild(NodeId{raw(parent)}, [&](NodeId child) {
            if (const Weight total = costs().total(child); total > 0)
                nodes.push_back(
                    {FlameNodeId{raw(child)}, tree.function(child), costs().self(child), total, tree.isInlined(child)});
        });
        return nodes;
    }
};

// Each distinct stack has one cursor, which climbs from its leaf. A node owns a range of cursors. Expanding it moves
// them up a frame and sorts them by function, which splits the range among its children.
class BottomUpTree final : public FlameTree {
public:
    explicit BottomUpTree(const Costs& costs) : FlameTree(costs) {
        const CallTree& tree = costs.tree();
        for (const NodeId leaf : tree.descendants(NodeId::Root)) {
            if (costs.self(leaf) > 0)
                m_cursors.push_back({leaf, tree.function(leaf), costs.self(leaf)});
        }
        m_rows.add({.node = root(), .cursorEnd = static_cast<std::uint32_t>(m_cursors.size())});
        addChildren(FlameNodeId::Root, m_cursors);
    }

    std::vector<FlameNode> children(FlameNodeId parent) const override {
        const std::scoped_lock lock(m_mutex);
        if (!m_rows[parent].children)
            addChildren(parent, climb(m_rows[parent]));
        std::vector<FlameNode> nodes;
        for (const FlameNodeId child : m_rows[parent].children.value_or(IdRange<FlameNodeId>()))
            nodes.push_back(m_rows[child].node);
        return nodes;
    }

private:
    struct Cursor {
        NodeId at;
        FunctionId function;
        Weight weight;
    };
    struct Row {
        FlameNode node;
        std::uint32_t cursorBegin = 0;
        std::uint32_t cursorEnd = 0;
        std::optional<IdRange<FlameNodeId>> children;  // nothing until expanded
    };

    // Moves the cursors up a frame, and returns those that have not reached the root.
    std::span<Cursor> climb(const Row& row) const {
        const CallTree& tree = costs().tree();
        std::uint32_t end = row.cursorBegin;
        for (std::uint32_t index = row.cursorBegin; index < row.cursorEnd; ++index) {
            if (const NodeId caller = tree.parent(m_cursors[index].at); caller != NodeId::Root)
                m_cursors[end++] = {caller, tree.function(caller), m_cursors[index].weight};
        }
        return std::span(m_cursors).subspan(row.cursorBegin, end - row.cursorBegin);
    }

    void addChildren(FlameNodeId parent, std::span<Cursor> cursors) const {
        if (!std::ranges::is_sorted(cursors, {}, &Cursor::function))  // most frames have only one caller
            std::ranges::sort(cursors, {}, &Cursor::function);

        const FlameNodeId first{static_cast<std::uint32_t>(m_rows.size())};
        FlameNodeId child = parent;
        std::uint32_t index = m_rows[parent].cursorBegin;
        for (const Cursor& cursor : cursors) {
            if (child == parent || m_rows[child].node.function != cursor.function) {
                child = FlameNodeId(m_rows.size());
                m_rows.add({.node = {child, cursor.function, 0, 0, true}, .cursorBegin = index});
            }
            Row& row = m_rows[child];
            row.cursorEnd = ++index;
            row.node.total += cursor.weight;
            row.node.self += parent == FlameNodeId::Root ? cursor.weight : 0;
            row.node.isInlined = row.node.isInlined && costs().tree().isInlined(cursor.at);
        }
        m_rows[parent].children = {first, FlameNodeId(m_rows.size())};
    }

    mutable std::mutex m_mutex;
    mutable std::vector<Cursor> m_cursors;
    mutable Table<FlameNodeId, Row> m_rows;
};

}  // namespace

std::unique_ptr<FlameTree> FlameTree::create(const Costs& costs, Direction direction) {
    if (direction == Direction::TopDown)
        return std::make_unique<TopDownTree>(costs);
    return std::make_unique<BottomUpTree>(costs);
}

void sortSiblings(std::vector<FlameNode>& siblings, SiblingOrder order, const Recording& recording) {
    std::ranges::sort(siblings, [&](const FlameNode& a, const FlameNode& b) {
        if (order == SiblingOrder::ByWeight && a.total != b.total)
            return a.total > b.total;
        return std::tie(recording.functions()[a.function].name, a.function) <
               std::tie(recording.functions()[b.function].name, b.function);
    });
}

}  // namespace ember
