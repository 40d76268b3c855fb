#include "core/features/source/weighted_stacks.h"

#include "core/query/filter/interpreter_frames.h"

namespace ember {

std::vector<Frame> framesOfStack(const Recording& recording, StackId stack) {
    std::vector<Frame> frames;
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        const LocationId location = recording.stacks()[stack].key;
        for (auto depth = std::uint32_t(recording.chains()[location].size()); depth-- > 0;)
            frames.push_back({location, depth});
    }
    return frames;
}

std::vector<Frame> tellingFramesOf(const Recording& recording, StackId stack) {
    std::vector<Frame> frames = framesOfStack(recording, stack);
    const auto languageOf = [&](Frame frame) { return recording.functions()[functionAt(recording, frame)].language; };
    if (std::ranges::count(frames, SourceLanguage::Python, languageOf) > 0)
        std::erase_if(frames, [&](Frame frame) {
            return isInterpreterOf(recording, recording.moduleOf(functionAt(recording, frame)));
        });
    return frames;
}

WeightedStacks::WeightedStacks(const Recording& recording, const Filter& filter, const CallTree& tree,
                               const Selection& selection)
    : m_recording(&recording),
      m_tree(&tree),
      m_isShown(recording.functions().size()),
      m_hidesCode(filter.find<JustMyCode>() || filter.find<HideKernel>() || filter.find<HideInlined>() ||
                  filter.find<MergeFunction>()) {
    for (const NodeId node : tree.descendants(NodeId::Root))
        m_isShown[tree.function(node)] = true;
    for (const Module& module : recording.modules())
        m_isInterpreter.add(!filter.find<ShowInterpreter>() && isInterpreterOf(recording, module));

    const std::optional<FilteredStacks> filtered = filteredStacks(recording, filter, tree, selection);
    const StackTable& stacks = filtered ? filtered->stacks : recording.stacks();
    const auto stackOf = [&](std::uint32_t sample) {
        return filtered ? filtered->ofRecorded[selection.samples->stack[sample]] : selection.samples->stack[sample];
    };

    // Holds each stack's subtree size at first, and later its row index.
    Table<StackId, std::uint32_t> rowOf(stacks.size());
    for (const std::uint32_t sample : selection.rows)
        rowOf[stackOf(sample)] = 1;
    for (auto stack = stacks.size() - 1; stack > 0; --stack) {
        if (const std::uint32_t size = rowOf[StackId(stack)]; size > 0)
            rowOf[stacks[StackId(stack)].parent] = std::max(rowOf[stacks[StackId(stack)].parent], 1U) + size;
    }
    m_rows.resize(std::max(std::exchange(rowOf[StackId::Empty], 0), 1U));
    m_rows.front().end = 1;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        if (rowOf[stack] == 0)
            continue;
        const std::uint32_t parent = rowOf[stacks[stack].parent];
        const std::uint32_t index = m_rows[parent].end;
        m_rows[parent].end += std::exchange(rowOf[stack], index);
        const auto [location, removed] =
            filtered ? filtered->levels[stacks[stack].key] : FilteredStacks::Level{stacks[stack].key, {}};
        m_rows[index] = {{}, location, parent, index + 1, {}, removed};
    }

    for (const std::uint32_t sample : selection.rows) {
        Row& row = m_rows[rowOf[stackOf(sample)]];
        row.stack = selection.samples->stack[sample];
        row.cost.total = row.cost.self += selection.samples->weight[sample];
        row.cost.samples += selection.samples->countAt(sample);
    }
    for (auto index = m_rows.size() - 1; index > 0; --index)
        m_rows[m_rows[index].parent].cost.total += m_rows[index].cost.total;
}

Frame WeightedStacks::leafOf(const Row& row) const {
    return {row.location, static_cast<std::uint32_t>(m_recording->chains()[row.location].size() - 1)};
}

std::uint32_t WeightedStacks::callerOf(const Row& row) const {
    std::uint32_t caller = row.parent;
    while (caller != 0 && isPassedThrough(m_rows[caller]))
        caller = m_rows[caller].parent;
    return caller;
}

bool WeightedStacks::holds(const Row& row, FunctionId function) const {
    const std::span<const FunctionId> chain = m_recording->chains()[row.location];
    for (std::uint32_t depth = 0; depth < chain.size(); ++depth) {
        if (chain[depth] == function && counts(row, depth))
            return true;
    }
    return false;
}

std::optional<Frame> WeightedStacks::selfFrameOf(const Row& row, std::optional<FunctionId> shownAnyway) const {
    if (row.cost.samples == 0)
        return std::nullopt;
    if (shownAnyway && isOnlyHidden(*shownAnyway))
        return leafOf(row);
    for (const Row* caller = &row; caller != m_rows.data(); caller = &m_rows[caller->parent]) {
        for (std::uint32_t depth = leafOf(*caller).depth + 1; depth-- > 0;) {
            if (isLeft(*caller, depth))
                return Frame{caller->location, depth};
        }
    }
    return leafOf(row);
}

}  // namespace ember
