#pragma once

#include "core/features/compare/alignment.h"
#include "core/features/compare/significance.h"
#include "core/features/flame/flame_chart.h"
#include "core/features/flame/frame_paths.h"
#include "core/query/grouping.h"
#include "core/query/profile.h"

namespace ember {

struct CostChange {
    Weight before = 0;
    Weight after = 0;
    bool isSignificant = false;

    Weight on(Side side) const { return side == Side::Before ? before : after; }
    bool operator==(const CostChange&) const = default;
};

struct CostChanges {
    CostChange self;
    CostChange total;
};

struct ChangeRow : CostChanges {
    GroupId id{};
};

// One event of two recordings under one filter. It must not outlive the pair or the tree.
class Comparison {
public:
    // The filter's event id is that of `after`. Throws an Error if `before` has no matching event.
    Comparison(const AlignedPair& pair, const Filter& filter, const CallTree& tree, Basis basis);

    const Recording& recording(Side side) const { return side == Side::Before ? m_pair->before : m_pair->after; }
    const Filter& filter(Side side) const { return on(side).filter; }
    const Event& event() const { return m_pair->after.events()[m_after.filter.event]; }
    Basis basis() const { return m_basis; }
    bool knowsNoise() const { return m_knowsNoise; }  // if not, every difference counts as significant
    CostChange whole() const;

    // On the comparison's basis: in weight, or as a difference of shares from -1 to 1.
    double difference(const CostChange& change) const;
    // The difference relative to the cost before: -1 for what is gone, and infinite for what is new.
    double growth(const CostChange& change) const;

    // A row for each group of frames that has any cost on either side, the largest difference in self cost first.
    std::vector<ChangeRow> by(Grouping grouping) const;
    // For each frame, the changes of the stacks that start with its path, or bottom-up end with it.
    std::vector<CostChanges> of(const ShownFrames& frames, Direction direction) const;

    // One side's weights, for flame graph layout. A large subtree that only the other side has keeps its width.
    Costs widthsOf(Side side) const;
    // Weights for a tree that has the stacks of both sides.
    Costs widthsOfBoth() const;

private:
    struct Part {
        Filter filter;
        Table<NodeId, Evidence> self;
        Table<NodeId, Evidence> total;
        double samples = 0;  // the number behind the sampled, not measured, weight

        Weight all() const { return total[NodeId::Root].weight; }
    };

    static Part weigh(const Recording& recording, const Filter& filter, const CallTree& tree, Weight period);
    const Part& on(Side side) const { return side == Side::Before ? m_before : m_after; }
    double scaleOf(Side side) const;
    CostChange changeOf(const std::array<Evidence, 2>& sides, std::size_t among) const;

    const AlignedPair* m_pair;
    const CallTree* m_tree;
    Basis m_basis;
    Part m_before;
    Part m_after;
    ChangeTest m_test;
    bool m_knowsNoise = true;
    std::size_t m_weightedNodes = 0;
};

// Whether the event's sample counts were inferred from its weights, as for folded stacks.
bool hasInferredCounts(const Event& event);

// The significant growth in cost, as a share of the total before. It is the sum over the functions whose self cost
// grew, so an improvement hides no regression; or the growth of the total, if that is more, so that a thinly spread
// regression counts too. `functions` is the comparison's table by function.
double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions);

}  // namespace ember
