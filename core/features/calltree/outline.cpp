#include "core/features/calltree/outline.h"

#include <algorithm>
#include <queue>
#include <ranges>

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

auto keyOf(Expansion::Entry parent, const Recording& recording, FunctionId function) {
    return std::tuple<Expansion::Entry, std::string, const std::string&>(
        parent, recording.functions()[function].uniqueName(), recording.moduleOf(function).path);
}

// `enter` takes a row and says whether to expand it. `isShown` filters the children of an expanded row.
template <class Enter, class IsShown>
Outline walk(const Recording& recording, const FlameTree& tree, Enter enter, IsShown isShown) {
    Outline outline;
    std::vector<OutlineRow> pending;
    const auto schedule = [&](std::vector<FlameNode> nodes, std::optional<std::uint32_t> parent, std::uint32_t depth) {
        if (std::erase_if(nodes, std::not_fn(isShown)) > 0)
            outline.isWhole = false;
        sortSiblings(nodes, SiblingOrder::ByWeight, recording);
        for (const FlameNode& node : std::views::reverse(nodes))
            pending.push_back({node, parent, depth});
    };
    schedule(tree.children(FlameNodeId::Root), std::nullopt, 0);
    while (!pending.empty()) {
        OutlineRow& row = outline.rows.emplace_back(pending.back());
        pending.pop_back();
        std::vector<FlameNode> children = tree.children(row.node.id);
        if (children.empty())
            continue;
        row.branch = enter(row) ? Branch::Open : Branch::Closed;
        if (row.branch == Branch::Open)
            schedule(std::move(children), std::uint32_t(outline.rows.size() - 1), row.depth + 1);
        else
            outline.isWhole = false;
    }
    return outline;
}

// A child is never heavier than its parent, so the heaviest nodes are connected.
std::vector<FlameNodeId> heaviestNodes(const FlameTree& tree, std::size_t count) {
    const auto isLighter = [](const FlameNode& a, const FlameNode& b) {
        return std::tie(a.total, b.id) < std::tie(b.total, a.id);
    };
    std::priority_queue frontier(isLighter, tree.children(FlameNodeId::Root));
    std::vector<FlameNodeId> nodes;
    while (nodes.size() < count && !frontier.empty()) {
        nodes.push_back(frontier.top().id);
        frontier.pop();
        for (const FlameNode& child : tree.children(nodes.back()))
            frontier.push(child);
    }
    std::ranges::sort(nodes);
    return nodes;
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

void Expansion::close(const Recording& recording, std::span<const FunctionId> path) {
    m_isOpen[open(recording, path)] = false;
}

Expansion::Entry Expansion::open(const Recording& recording, std::span<const FunctionId> path) {
    Entry entry = Entry::Root;
    for (const FunctionId function : path) {
        const auto [child, isNew] = m_entries.try_emplace(keyOf(entry, recording, function));
        if (isNew)
            child->second = m_isOpen.add(true);
        entry = child->second;
        m_isOpen[entry] = true;
    }
    return entry;
}

std::optional<Expansion::Entry> Expansion::findOpen(Entry parent, const Recording& recording,
                                                    FunctionId function) const {
    const auto child = m_entries.find(keyOf(parent, recording, function));
    return child != m_entries.end() && m_isOpen[child->second] ? std::optional(child->second) : std::nullopt;
}

FunctionPath Outline::pathTo(std::uint32_t row) const {
    FunctionPath path;
    for (std::optional at = row; at; at = rows[*at].parent)
        path.push_back(rows[*at].node.function);
    std::ranges::reverse(path);
    return path;
}

std::optional<std::uint32_t> Outline::rowAt(const FunctionPath& path) const {
    std::optional<std::uint32_t> reached;
    std::size_t steps = 0;
    for (std::uint32_t row = 0; row < rows.size() && steps < path.size(); ++row) {
        if (rows[row].parent == reached && rows[row].node.function == path[steps]) {
            reached = row;
            ++steps;
        }
    }
    return steps == path.size() ? reached : std::nullopt;
}

Outline outlineOf(const Recording& recording, const FlameTree& tree, const Expansion& expansion) {
    std::vector entries{Expansion::Entry::Root};  // of the current row's ancestors
    const auto enter = [&](const OutlineRow& row) {
        entries.resize(row.depth + 1);
        const auto entry = expansion.findOpen(entries.back(), recording, row.node.function);
        if (entry)
            entries.push_back(*entry);
        return entry.has_value();
    };
    return walk(recording, tree, enter, [](const FlameNode&) { return true; });
}

Outline outlineOf(const Recording& recording, const FlameTree& tree, Cutoff cutoff) {
    const std::vector<FlameNodeId> heaviest = heaviestNodes(tree, cutoff.maxRows);
    const auto isShown = [&](const FlameNode& node) {
        return node.total >= cutoff.minTotal && (cutoff.maxRows == 0 || std::ranges::binary_search(heaviest, node.id));
    };
    return walk(recording, tree, [](const OutlineRow&) { return true; }, isShown);
}

}  // namespace ember
