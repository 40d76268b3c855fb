#pragma once

#include "core/query/costs.h"

namespace ember {

// Top-down, a node's children are its callees. Bottom-up they are its callers, and the root's are the leaves.
enum class Direction : std::uint8_t { TopDown, BottomUp };
enum class SiblingOrder : std::uint8_t { ByWeight, ByName };

enum class FlameNodeId : std::uint32_t { Root = 0 };  // valid only in the FlameTree that returned it

struct FlameNode {
    FlameNodeId id = FlameNodeId::Root;
    FunctionId function{};  // the root has none
    Weight self = 0;        // sampled in the function itself: bottom-up, only the root's children have any
    Weight total = 0;
    bool isInlined = false;
};

// A weighted tree for a view to walk, in either direction. It must not outlive the costs. Thread-safe.
class FlameTree {
public:
    static std::unique_ptr<FlameTree> create(const Costs& costs, Direction direction);

    virtual ~FlameTree() = default;
    Q_DISABLE_COPY_MOVE(FlameTree)

    FlameNode root() const { return {.total = m_costs->all()}; }

    // The children that have any weight, unordered. Bottom-up, the first call for a node inverts it, in time
    // proportional to the number of distinct stacks through it.
    virtual std::vector<FlameNode> children(FlameNodeId parent) const = 0;

protected:
    explicit FlameTree(const Costs& costs) : m_costs(&costs) {}
    const Costs& costs() const { return *m_costs; }

private:
    const Costs* m_costs;
};

// Heaviest first, or alphabetically.
void sortSiblings(std::vector<FlameNode>& siblings, SiblingOrder order, const Recording& recording);

}  // namespace ember
