#include "core/annotate/line_costs.h"

#include <ranges>

namespace ember {
namespace {

using Row = WeightedStacks::Row;

// Gives frames their rows of a table of lines.
class LineTable {
public:
    LineTable(const WeightedStacks& stacks, const Table<LocationId, bool>& locations, Progress& progress)
        : m_stacks(stacks), m_lines(stacks.recording(), locations, progress) {}

    std::size_t indexOf(Frame frame) {
        const FileLine line = m_lines.at(frame);
        const FunctionId function = m_stacks.functionOf(frame);
        const auto key =
            line.isKnown() ? std::pair(line.file, line.number) : std::pair(SourceId::Unknown, raw(function));
        const auto [known, isNew] = m_indexes.try_emplace(key, m_rows.size());
        if (isNew)
            m_rows.push_back({line.isKnown() ? m_lines.spell(line) : SourceLine(), function, {}});
        return known->second;
    }

    LineCost& operator[](std::size_t index) { return m_rows[index]; }

    std::vector<LineCost> sorted() && {
        std::ranges::sort(m_rows, [](const LineCost& a, const LineCost& b) {
            return std::tie(b.cost.self, b.cost.total, a.line, a.function) <
                   std::tie(a.cost.self, a.cost.total, b.line, b.function);
        });
        return std::move(m_rows);
    }

private:
    const WeightedStacks& m_stacks;
    LocationLines m_lines;
    HashMap<std::pair<SourceId, std::uint32_t>, std::size_t> m_indexes;
    std::vector<LineCost> m_rows;
};

void nameCostliestFunctions(LineTable& table, const TotalTally<std::pair<std::size_t, FunctionId>>& totals) {
    HashMap<std::size_t, std::pair<Weight, FunctionId>> best;
    totals.forEach([&](const auto& key, Weight total) {
        best[key.first] = std::max(best[key.first], std::pair(total, key.second));
    });
    for (const auto& [index, costliest] : best)
        table[index].function = costliest.second;
}

}  // namespace

std::vector<LineCost> costByLine(const WeightedStacks& stacks, std::optional<FunctionId> only, Progress& progress) {
    const Recording& recording = stacks.recording();
    const auto counts = [&](FunctionId function) { return only ? function == *only : !stacks.isHidden(function); };
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (const Row& row : stacks.rows() | std::views::drop(1))
        isWanted[row.location] = std::ranges::any_of(recording.chains()[row.location], counts);

    LineTable table(stacks, isWanted, progress);
    TotalTally<std::size_t> totals;
    TotalTally<std::pair<std::size_t, FunctionId>> totalsByFunction;
    for (std::size_t index = 1; index < stacks.rows().size(); ++index) {
        const Row& row = stacks.rows()[index];
        for (Frame frame{row.location}; isWanted[row.location] && frame.depth <= stacks.leafOf(row).depth;
             ++frame.depth) {
            if (counts(stacks.functionOf(frame))) {
                const std::size_t line = table.indexOf(frame);
                totals.add(line, stacks, index);
                totalsByFunction.add({line, stacks.functionOf(frame)}, stacks, index);
            }
        }
        if (const auto owner = stacks.selfFrameOf(row, only); owner && counts(stacks.functionOf(*owner)))
            table[table.indexOf(*owner)].cost.addSelf(row.cost);
    }
    totals.forEach([&](std::size_t line, Weight total) { table[line].cost.total = total; });
    nameCostliestFunctions(table, totalsByFunction);
    return std::move(table).sorted();
}

Weight totalOf(const WeightedStacks& stacks, FunctionId function) {
    Weight total = 0;
    for (std::size_t index = 1; index < stacks.rows().size();) {
        const Row& row = stacks.rows()[index];
        const bool holds = std::ranges::count(stacks.recording().chains()[row.location], function) > 0;
        total += holds ? row.cost.total : 0;
        index = holds ? row.end : index + 1;
    }
    return total;
}

std::vector<LineCost> ownCallersOf(const WeightedStacks& stacks, FunctionId function, const Ownership& ownership,
                                   Progress& progress) {
    const Recording& recording = stacks.recording();
    Table<FunctionId, bool> isOwn;
    for (const FunctionId each : recording.functions().ids())
        isOwn.add(isOwnCode(recording, each, ownership));

    std::vector<std::optional<Frame>> nearestOwn(stacks.rows().size());
    std::vector<std::pair<Frame, Weight>> calls;
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (std::size_t index = 1, next = 0; index < stacks.rows().size(); index = next) {
        const Row& row = stacks.rows()[index];
        std::optional<Frame>& caller = nearestOwn[index] = nearestOwn[row.parent];
        next = index + 1;
        for (Frame frame{row.location}; frame.depth <= stacks.leafOf(row).depth; ++frame.depth) {
            if (caller && stacks.functionOf(frame) == function) {
                calls.emplace_back(*caller, row.cost.total);
                isWanted[caller->location] = true;
                next = row.end;
                break;
            }
            if (isOwn[stacks.functionOf(frame)])
                caller = frame;
        }
    }

    LineTable table(stacks, isWanted, progress);
    for (const auto& [caller, weight] : calls)
        table[table.indexOf(caller)].cost.total += weight;
    return std::move(table).sorted();
}

}  // namespace ember
