#include "core/annotate/weighted_stacks.h"

namespace ember {

WeightedStacks::WeightedStacks(const Recording& recording, const Filter& filter, const CallTree& tree)
    : m_recording(&recording), m_tree(&tree), m_isShown(recording.functions().size()) {
    for (const NodeId node : tree.descendants(NodeId::Root))
        m_isShown[tree.function(node)] = true;

    // First each stack's number of rows, then in its place the index of its own.
    const StackTable& stacks = recording.stacks();
    const Selection selection = selectSamples(recording, filter, tree);
    Table<StackId, std::uint32_t> places(stacks.size());
    for (const std::uint32_t sample : selection.rows)
        places[selection.samples->stack[sample]] = 1;
    for (auto stack = stacks.size() - 1; stack > 0; --stack) {
        if (const std::uint32_t size = places[StackId(stack)]; size > 0)
            places[stacks[StackId(stack)].parent] = std::max(places[stacks[StackId(stack)].parent], 1U) + size;
    }
    m_rows.resize(std::max(std::exchange(places[StackId::Empty], 0), 1U));
    m_rows.front().end = 1;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        if (places[stack] == 0)
            continue;
        const std::uint32_t parent = places[stacks[stack].parent];
        const std::uint32_t index = m_rows[parent].end;
        m_rows[parent].end += std::exchange(places[stack], index);
        m_rows[index] = {stack, stacks[stack].key, parent, index + 1, {}};
    }

    for (const std::uint32_t sample : selection.rows) {
        Cost& cost = m_rows[places[selection.samples->stack[sample]]].cost;
        cost.total = cost.self += selection.samples->weight[sample];
        cost.samples += selection.samples->countAt(sample);
    }
    for (auto index = m_rows.size() - 1; index > 0; --index)
        m_rows[m_rows[index].parent].cost.total += m_rows[index].cost.total;
}

Frame WeightedStacks::leafOf(const Row& row) const {
    return {row.location, static_cast<std::uint32_t>(m_recording->chains()[row.location].size() - 1)};
}

std::optional<Frame> WeightedStacks::selfFrameOf(const Row& row, std::optional<FunctionId> shownAnyway) const {
    if (row.cost.samples == 0)
        return std::nullopt;
    if (shownAnyway && isHidden(*shownAnyway))
        return leafOf(row);
    const FunctionId owner = selfOwnerOf(row);
    for (const Row* caller = &row; caller->stack != StackId::Empty; caller = &m_rows[caller->parent]) {
        for (std::uint32_t depth = leafOf(*caller).depth + 1; depth-- > 0;) {
            if (functionOf({caller->location, depth}) == owner)
                return Frame{caller->location, depth};
        }
    }
    return leafOf(row);
}

}  // namespace ember
