#pragma once

#include "core/features/source/filtered_stacks.h"
#include "core/query/profile.h"

namespace ember {

struct Cost {
    Weight self = 0;
    Weight total = 0;           // a stack counts once, however often it passes
    std::uint64_t samples = 0;  // those behind `self`

    void addSelf(const Cost& other) {
        self += other.self;
        samples += other.samples;
    }
    bool operator==(const Cost&) const = default;
};

// One of the functions in a location's chain.
struct Frame {
    LocationId location{};
    std::uint32_t depth = 0;  // 0 is the function that holds the others inlined
};

// The stacks of some samples, with their weights. Unlike a CallTree it keeps the locations apart, and so knows lines
// and instructions. It refers to the recording and the tree.
class WeightedStacks {
public:
    struct Row {
        StackId stack{};  // the recording's, if the row has samples
        LocationId location{};
        std::uint32_t parent = 0;
        std::uint32_t end = 0;  // of its subtree
        Cost cost;
        DepthSet removed;  // the frames that the filter takes out
    };

    WeightedStacks(const Recording& recording, const Filter& filter, const CallTree& tree);
    explicit WeightedStacks(const Profile& profile)
        : WeightedStacks(profile.recording(), profile.filter(), profile.tree()) {}

    const Recording& recording() const { return *m_recording; }
    // In preorder. Row 0 is the empty stack, which has no location.
    std::span<const Row> rows() const { return m_rows; }

    FunctionId functionOf(Frame frame) const { return m_recording->chains()[frame.location][frame.depth]; }
    Frame leafOf(const Row& row) const;
    FunctionId selfOwnerOf(const Row& row) const { return m_tree->function(m_tree->nodeOf(row.stack)); }
    // Whether the filter leaves the row's frame at this depth.
    static bool isLeft(const Row& row, std::uint32_t depth) { return !row.removed.contains(depth); }
    // The same, but code that a filter such as Just my code hides throughout can still be looked at by itself.
    bool counts(const Row& row, std::uint32_t depth) const {
        return isLeft(row, depth) || isOnlyHidden(functionOf({row.location, depth}));
    }
    bool holds(const Row& row, FunctionId function) const;  // in a frame that counts
    // The frame that has the row's self cost, if it has any: the leaf, unless the filter gives that cost to a caller.
    // A function that the filter hides, but that is `shownAnyway`, keeps its own.
    std::optional<Frame> selfFrameOf(const Row& row, std::optional<FunctionId> shownAnyway) const;
    bool isHidden(FunctionId function) const { return !m_isShown[function]; }  // by the filter

private:
    bool isOnlyHidden(FunctionId function) const { return m_hidesCode && isHidden(function); }

    const Recording* m_recording;
    const CallTree* m_tree;
    std::vector<Row, HugePageAllocator<Row>> m_rows;
    Table<FunctionId, bool> m_isShown;
    bool m_hidesCode;
};

// Adds up a total cost. Rows must come in order; those inside one that has been counted are recursion.
struct RunningTotal {
    Weight total = 0;
    std::uint32_t countedUpTo = 0;

    void add(const WeightedStacks& stacks, std::size_t index) {
        if (index >= countedUpTo)
            *this = {total + stacks.rows()[index].cost.total, stacks.rows()[index].end};
    }
};

// The same for each key.
template <class Key>
class TotalTally {
public:
    void add(const Key& key, const WeightedStacks& stacks, std::size_t index) { m_totals[key].add(stacks, index); }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [key, running] : m_totals)
            visit(key, running.total);
    }

private:
    HashMap<Key, RunningTotal> m_totals;
};

}  // namespace ember
