#pragma once

#include "core/features/compare/alignment.h"
#include "core/features/compare/heap_noise.h"
#include "core/features/compare/repeated_runs.h"
#include "core/features/flame/flame_chart.h"
#include "core/features/flame/frame_paths.h"
#include "core/query/grouping.h"
#include "core/query/profile.h"

namespace ember {

inline constexpr std::array bothSides{Side::Before, Side::After};

struct CostChange {
    Weight before = 0;  // summed over that side's runs
    Weight after = 0;
    bool isSignificant = false;
    Interval interval;  // of `Comparison::difference`; it excludes 0 only if the change is significant

    Weight on(Side side) const { return side == Side::Before ? before : after; }
};

struct CostChanges {
    CostChange self;
    CostChange total;
};

struct ChangeRow : CostChanges {
    GroupId id{};
};

// One event of two recordings under one filter. Of repeated runs it compares the means, by the variation between the
// runs; of single runs it knows only the noise of sampling. It must not outlive the pair or the tree.
class Comparison {
public:
    // The filter's event id is that of `after`. Throws an Error if `before` has no matching event.
    Comparison(const AlignedPair& pair, const Filter& filter, const CallTree& tree, Basis basis);
    Comparison withBasis(Basis basis) const;

    const Recording& recording(Side side) const { return side == Side::Before ? m_pair->before : m_pair->after; }
    const Filter& filter(Side side) const { return on(side).filter; }
    const CallTree& tree() const { return *m_tree; }
    const Event& event() const { return m_pair->after.events()[m_after.filter.event]; }
    Basis basis() const { return m_basis; }
    bool knowsNoise() const { return m_knowsNoise || hasRepeats(); }  // if not, every difference counts as significant
    bool isOfHeap() const { return !m_heapNoise.empty(); }            // then the machine's speed does not matter
    bool isExact() const;                                             // both sides have every allocation
    // Whether each side has something to judge by. That nothing leaked or was mapped is a result.
    bool hasDataOnBothSides() const;

    const RunList& runs(Side side) const { return on(side).runs; }
    bool hasRepeats() const { return m_before.runs.count() > 1 || m_after.runs.count() > 1; }
    bool isPaired() const { return m_isPaired; }
    // The chance that one of so many intervals may have of missing the truth.
    double riskAmong(std::size_t count) const;

    CostChange whole() const { return changeOf(tallyOfAll(), 1); }
    Weight allOn(Side side) const { return on(side).all(); }
    double meanOn(Side side, const CostChange& change) const {
        return double(change.on(side)) / double(runs(side).count());
    }
    Interval growthOfWhole() const;
    std::optional<Interval> growthOfElapsedTime() const;  // only if both sides have repeated runs

    // On the comparison's basis: in weight per run, or as a difference of shares from -1 to 1.
    double difference(const CostChange& change) const;
    // The difference relative to the cost before: -1 for what is gone, and infinite for what is new.
    double growth(const CostChange& change) const;

    // A row for each group of frames that has any cost on either side, the largest difference in self cost first.
    std::vector<ChangeRow> by(Grouping grouping) const;
    // The same by function, but each node's self cost goes to its owner, if any. Each row has some self cost.
    std::vector<ChangeRow> byOwner(const Table<NodeId, std::optional<FunctionId>>& owners) const;
    // For each frame, the changes of the stacks that start with its path, or bottom-up end with it.
    std::vector<CostChanges> of(const ShownFrames& frames, Direction direction) const;
    // The changes of `count` costs. `costsOf` says to which of them a stack's samples add.
    using CostsOfStack = std::function<std::span<const std::uint32_t>(Side side, StackId stack)>;
    std::vector<CostChange> ofStacks(std::size_t count, const CostsOfStack& costsOf) const;

    // One side's weights, for flame graph layout.
    Costs widthsOf(Side side) const;
    // Weights for a tree that has the stacks of both sides.
    Costs widthsOfBoth() const;

private:
    struct Part {
        Filter filter;
        RunList runs;
        Table<NodeId, Evidence> self;
        Table<NodeId, Evidence> total;
        double samples = 0;  // the number behind the sampled, not measured, weight
        RunWeights byRun;    // this and the next only if either side has repeats
        std::vector<double> allByRun;

        Weight all() const { return total[NodeId::Root].weight; }
    };

    // The sums behind one cost, for each side.
    struct Tally {
        std::array<Evidence, 2> evidence;
        std::array<std::vector<double>, 2> byRun;  // may be empty if all are 0

        bool hasWeight() const { return evidence[0].weight > 0 || evidence[1].weight > 0; }
    };
    enum class Extent : std::uint8_t { Self, Total };

    const Part& on(Side side) const { return side == Side::Before ? m_before : m_after; }
    void forEachSample(Side side, const auto& visit) const;
    void weigh(Side side, Part& part) const;
    void setBasis(Basis basis);
    double scaleOf(Side side) const;
    double meanSampleWeightOf(Side side) const;
    HeapNoise::Cost heapCostOf(const Tally& tally, Side side) const;

    void add(Tally& tally, NodeId node, Extent extent) const;
    Tally tallyOf(NodeId node, Extent extent) const;
    Tally tallyOfAll() const { return tallyOf(NodeId::Root, Extent::Total); }
    std::vector<ChangeRow> rowsBy(const Groups& groups, const std::function<GroupId(NodeId)>& selfGroupOf) const;

    ChangeEstimate estimateOfRuns(std::span<const double> before, std::span<const double> after, double risk) const;
    // These two allow only for the noise of sampling.
    ChangeEstimate estimateOfSamples(const Tally& tally, std::size_t among) const;
    bool differsBySamples(const Tally& tally, std::size_t among) const;
    ChangeEstimate estimateOf(const Tally& tally, std::size_t among) const;
    CostChange changeOf(const Tally& tally, std::size_t among) const;

    const AlignedPair* m_pair;
    const CallTree* m_tree;
    Basis m_basis = Basis::Absolute;
    Part m_before;
    Part m_after;
    // The noise of each side of a heap's event. Any other event has a period and a test instead.
    std::vector<HeapNoise> m_heapNoise;
    Weight m_period = 1;
    ChangeTest m_test;
    bool m_knowsNoise = true;
    bool m_isPaired = false;
    std::size_t m_weightedNodes = 0;
};

// Whether the event's sample counts were inferred from its weights, as for folded stacks.
bool hasInferredCounts(const Event& event);

}  // namespace ember
