#pragma once

#include "core/features/source/filtered_stacks.h"
#include "core/query/profile.h"

namespace ember {

struct Cost {
    Weight self = 0;
    Weight total = 0;           // recursion counts once
    std::uint64_t samples = 0;  // the number behind `self`

    void addSelf(const Cost& other) {
        self += other.self;
        samples += other.samples;
    }
    bool operator==(const Cost&) const = default;
};

// One of the functions in a location's inline chain.
struct Frame {
    LocationId location{};
    std::uint32_t depth = 0;  // 0 is the outermost, into which the others are inlined
};

// The frames of a stack, leaf first.
std::vector<Frame> framesOfStack(const Recording& recording, StackId stack);
// Without the interpreter's, if the stack has Python frames. For lists of frames that no filter applies to.
std::vector<Frame> tellingFramesOf(const Recording& recording, StackId stack);

inline FunctionId functionAt(const Recording& recording, Frame frame) {
    return recording.chains()[frame.location][frame.depth];
}

// The stacks of some samples, with their weights. Unlike a CallTree it keeps the locations apart, and so knows lines
// and instructions. It must not outlive the recording or the tree.
class WeightedStacks {
public:
    struct Row {
        StackId stack{};  // the recording's, if the row has samples
        LocationId location{};
        std::uint32_t parent = 0;
        std::uint32_t end = 0;  // of its subtree
        Cost cost;
        DepthSet removed;  // the frames that the filter removes
    };

    WeightedStacks(const Recording& recording, const Filter& filter, const CallTree& tree)
        : WeightedStacks(recording, filter, tree, selectSamples(recording, filter, tree)) {}
    WeightedStacks(const Recording& recording, const Filter& filter, const CallTree& tree, const Selection& selection);
    explicit WeightedStacks(const Profile& profile)
        : WeightedStacks(profile.recording(), profile.filter(), profile.tree()) {}

    const Recording& recording() const { return *m_recording; }
    // In preorder. Row 0 is the empty stack, which has no location.
    std::span<const Row> rows() const { return m_rows; }

    FunctionId functionOf(Frame frame) const { return functionAt(*m_recording, frame); }
    Frame leafOf(const Row& row) const;
    FunctionId selfOwnerOf(const Row& row) const { return m_tree->function(m_tree->nodeOf(row.stack)); }
    // Whether the row's frame at this depth survives the filter.
    static bool isLeft(const Row& row, std::uint32_t depth) { return !row.removed.contains(depth); }
    // Like `isLeft`, but a function that the filter hides everywhere, as Just my code does, can still be annotated.
    bool counts(const Row& row, std::uint32_t depth) const {
        return isLeft(row, depth) || isOnlyHidden(functionOf({row.location, depth}));
    }
    // An interpreter's frames that are left out neither call nor are called.
    bool isPassedThrough(const Row& row) const {
        return m_isInterpreter[m_recording->locations()[row.location].module] && !isLeft(row, 0);
    }
    std::uint32_t callerOf(const Row& row) const;           // the nearest row above that is not passed through
    bool holds(const Row& row, FunctionId function) const;  // in a frame that counts
    // The frame that gets the row's self cost, if any: the leaf, unless the filter gives that cost to a caller. A
    // function that the filter hides keeps its own if it is `shownAnyway`.
    std::optional<Frame> selfFrameOf(const Row& row, std::optional<FunctionId> shownAnyway) const;
    bool isHidden(FunctionId function) const { return !m_isShown[function]; }  // by the filter

private:
    bool isOnlyHidden(FunctionId function) const { return m_hidesCode && isHidden(function); }

    const Recording* m_recording;
    const CallTree* m_tree;
    std::vector<Row, HugePageAllocator<Row>> m_rows;
    Table<FunctionId, bool> m_isShown;
    Table<ModuleId, bool> m_isInterpreter;
    bool m_hidesCode;
};

// Sums a total cost. Rows must come in preorder; those inside an already counted row are recursive calls.
struct RunningTotal {
    Weight total = 0;
    std::uint32_t countedUpTo = 0;

    void add(const WeightedStacks& stacks, std::size_t index) {
        if (index >= countedUpTo)
            *this = {total + stacks.rows()[index].cost.total, stacks.rows()[index].end};
    }
};

}  // namespace ember
