#include "core/features/ratios/ratio_table.h"

#include "core/table/mapped.h"

#include <set>

namespace ember {
namespace {

std::set<EventId> eventsIn(std::span<const Ratio> ratios) {
    std::set<EventId> events;
    for (const Ratio& ratio : ratios) {
        for (const Ratio::Term& term : ratio.terms)
            events.insert(term.event);
    }
    return events;
}

}  // namespace

RatioTable::RatioTable(const Profile& profile, std::vector<Ratio> ratios, const Groups& groups)
    : m_ratios(std::move(ratios)) {
    Tallies overall(profile.recording().events().size());
    HashMap<GroupId, Tallies> byGroup;
    for (const EventId event : eventsIn(m_ratios)) {
        for (const auto& row : groups.selfCosts(profile.selectionOf(event), profile.tree())) {
            byGroup.try_emplace(row.id, overall.size()).first->second[event] = {row.self, row.samples};
            overall[event].add({row.self, row.samples});
        }
    }
    for (const Ratio& ratio : m_ratios)
        m_overall.push_back(ratio.of(overall));
    for (const auto& [group, tallies] : byGroup) {
        m_firstValue[group] = m_values.size();
        for (const Ratio& ratio : m_ratios)
            m_values.push_back(ratio.of(tallies));
    }
}

RatioValue RatioTable::at(GroupId group, std::size_t ratio) const {
    const auto first = m_firstValue.find(group);
    return first == m_firstValue.end() ? RatioValue() : m_values[first->second + ratio];
}

std::vector<FunctionRatio> ratiosOfFunction(const Profile& profile, FunctionId function) {
    const std::vector<Ratio>& ratios = ratiosOf(profile);
    if (ratios.empty())
        return {};
    const CallTree& tree = profile.tree();
    Table<NodeId, bool> isWithin(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root))
        isWithin[node] = tree.function(node) == function || isWithin[tree.parent(node)];

    Tallies self(profile.recording().events().size());
    Tallies total = self;
    for (const EventId event : eventsIn(ratios)) {
        const auto [samples, rows, cut] = profile.selectionOf(event);
        for (const std::uint32_t row : rows) {
            const NodeId node = tree.nodeOf(samples->stack[row]);
            if (!isWithin[node])
                continue;
            const Tally tally{samples->weight[row], samples->countAt(row)};
            total[event].add(tally);
            if (tree.function(node) == function)
                self[event].add(tally);
        }
    }
    return mapped(ratios, [&](const Ratio& ratio) { return FunctionRatio{ratio.of(self), ratio.of(total)}; });
}

}  // namespace ember
