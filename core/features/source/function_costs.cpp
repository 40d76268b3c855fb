#include "core/features/source/function_costs.h"

#include "core/query/sampling_error.h"

namespace ember {
namespace {

using Key = FunctionCosts::Key;
using EventStacks = FunctionCosts::EventStacks;
using Row = WeightedStacks::Row;

// Collects what the rows of one event add to each key.
class Tally {
public:
    Tally(std::map<Key, CodeCost>& costs, std::span<const EventStacks> events, std::size_t column)
        : m_costs(costs), m_stacks(events[column].stacks), m_columns(events.size()), m_column(column) {}

    void addSelf(Key key, const Row& row) { costOf(key).addSelf(row.cost); }
    void addTotal(Key key, std::size_t index) { m_totals[key].add(m_stacks, index); }
    void addCall(Key key, Frame callee, std::size_t index) {
        if (m_column == 0)
            m_calls[{key, m_stacks.functionOf(callee)}].add(m_stacks, index);
    }

    void finish() {
        for (const auto& [key, running] : m_totals)
            costOf(key).total = running.total;
        for (const auto& [call, running] : m_calls)
            m_costs[call.first].callees.push_back({call.second, running.total});
        for (auto& [key, cost] : m_costs) {
            std::ranges::sort(cost.callees, [](const FunctionCost& a, const FunctionCost& b) {
                return std::tie(b.weight, a.function) < std::tie(a.weight, b.function);
            });
        }
    }

private:
    Cost& costOf(Key key) {
        std::vector<Cost>& byEvent = m_costs[key].byEvent;
        byEvent.resize(m_columns);
        return byEvent[m_column];
    }

    std::map<Key, CodeCost>& m_costs;
    const WeightedStacks& m_stacks;
    std::size_t m_columns;
    std::size_t m_column;
    HashMap<Key, RunningTotal> m_totals;
    HashMap<std::pair<Key, FunctionId>, RunningTotal> m_calls;
};

// `visit` takes the tally, an event's stacks and the index of a row.
template <class Visit>
std::map<Key, CodeCost> tallyRows(std::span<const EventStacks> events, Visit visit) {
    std::map<Key, CodeCost> costs;
    for (std::size_t column = 0; column < events.size(); ++column) {
        Tally tally(costs, events, column);
        for (const std::uint32_t index : events[column].rows)
            visit(tally, events[column].stacks, index);
        tally.finish();
    }
    return costs;
}

}  // namespace

FunctionCosts::FunctionCosts(const Recording& recording, Filter filter, const CallTree& tree, FunctionId function)
    : m_function(function), m_events{filter.event} {
    for (const LocationId location : recording.locations().ids())
        m_holds.add(std::ranges::count(recording.chains()[location], function) > 0);
    m_stacks.push_back(withOwnRows({recording, filter, tree}));
    for (const EventId event : recording.events().ids()) {
        const Event& other = recording.events()[event];
        if (event == m_events.front() || other.isDerived || other.samples.size() == 0)
            continue;
        filter.event = event;
        if (EventStacks stacks = withOwnRows({recording, filter, tree}); !stacks.rows.empty()) {
            m_events.push_back(event);
            m_stacks.push_back(std::move(stacks));
        }
    }
    filter.event = m_events.front();
    if (const Event& first = recording.events()[filter.event]; isEstimated(first)) {
        const Selection variances = HeapEstimator(recording, first).variancesOf(selectSamples(recording, filter, tree));
        m_stacks.push_back(withOwnRows({recording, filter, tree, variances}));
    }
}

// Selects the function's own rows, its calls, and deeper rows whose self cost a filter attributes to it.
EventStacks FunctionCosts::withOwnRows(WeightedStacks stacks) const {
    std::vector<std::uint32_t> own;
    std::uint32_t insideUntil = 0;
    for (std::uint32_t index = 1; index < stacks.rows().size(); ++index) {
        const Row& row = stacks.rows()[index];
        if (m_holds[row.location]) {
            insideUntil = std::max(insideUntil, row.end);
            own.push_back(index);
        } else if (index < insideUntil && (m_holds[stacks.rows()[stacks.callerOf(row)].location] ||
                                           (row.cost.samples > 0 && stacks.selfOwnerOf(row) == m_function))) {
            own.push_back(index);
        }
    }
    return {std::move(stacks), std::move(own)};
}

std::map<Key, CodeCost> FunctionCosts::byFrame(const std::function<Key(Frame)>& keyOf) const {
    return tallyRows(m_stacks, [&](Tally& tally, const WeightedStacks& stacks, std::size_t index) {
        const Row& row = stacks.rows()[index];
        const std::uint32_t caller = stacks.isPassedThrough(row) ? 0 : stacks.callerOf(row);
        const Row& parent = stacks.rows()[caller];
        if (caller != 0 && m_holds[parent.location] && stacks.functionOf(stacks.leafOf(parent)) == m_function &&
            stacks.counts(parent, stacks.leafOf(parent).depth) && stacks.counts(row, 0))
            tally.addCall(keyOf(stacks.leafOf(parent)), {row.location}, index);
        const std::uint32_t frames = m_holds[row.location] ? stacks.leafOf(row).depth + 1 : 0;
        for (Frame frame{row.location}; frame.depth < frames; ++frame.depth) {
            if (stacks.functionOf(frame) != m_function || !stacks.counts(row, frame.depth))
                continue;
            tally.addTotal(keyOf(frame), index);
            if (frame.depth + 1 < frames && stacks.counts(row, frame.depth + 1))
                tally.addCall(keyOf(frame), {row.location, frame.depth + 1}, index);
        }
        if (const auto owner = stacks.selfFrameOf(row, m_function); owner && stacks.functionOf(*owner) == m_function)
            tally.addSelf(keyOf(*owner), row);
    });
}

std::map<Key, CodeCost> FunctionCosts::byLocation(const std::function<Key(LocationId)>& keyOf) const {
    return tallyRows(m_stacks, [&](Tally& tally, const WeightedStacks& stacks, std::size_t index) {
        const Row& row = stacks.rows()[index];
        const Row& parent = stacks.rows()[row.parent];
        if (row.parent != 0 && stacks.holds(parent, m_function) && stacks.counts(row, 0))
            tally.addCall(keyOf(parent.location), {row.location}, index);
        if (stacks.holds(row, m_function)) {
            const Key key = keyOf(row.location);
            tally.addTotal(key, index);
            tally.addSelf(key, row);
        }
    });
}

}  // namespace ember
