#include "core/features/functions/report.h"

#include "core/features/ratios/ratio_text.h"
#include "core/query/group_names.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <cmath>
#include <set>

namespace ember {

Weight EventColumn::selfOf(GroupId group) const {
    const auto found = self.find(group);
    return found == self.end() ? 0 : found->second;
}

Report::Report(Recording recording, EventId event, const Selection& selection, const Costs& costs, Grouping grouping)
    : m_recording(std::move(recording)),
      m_event(event),
      m_all(costs.all()),
      m_grouping(grouping),
      m_groups(m_recording, grouping),
      m_rows(m_groups.costs(selection, costs)) {}

Report::Report(Recording recording, EventId event, std::span<const CostRow<FunctionId>> functions)
    : m_recording(std::move(recording)),
      m_event(event),
      m_grouping(Grouping::Function),
      m_groups(m_recording, m_grouping) {
    for (const CostRow<FunctionId>& row : functions) {
        m_rows.push_back({GroupId{raw(row.id)}, row.self, row.total, row.samples});
        m_all += row.self;
    }
}

void Report::addOtherEvents(Filter filter, const CallTree& tree) {
    if (m_recording.events().size() == 1)
        return;
    std::set<GroupId> listed;
    for (const Row& row : m_rows)
        listed.insert(row.id);
    for (const EventId event : m_recording.events().ids()) {
        if (event == m_event)
            continue;
        filter.event = event;
        EventColumn column{event};
        for (const Row& row : m_groups.selfCosts(selectSamples(m_recording, filter, tree), tree)) {
            column.all += row.self;
            column.self[row.id] = row.self;
            if (listed.insert(row.id).second)
                m_rows.push_back({row.id});
        }
        if (column.all > 0)
            m_otherEvents.push_back(std::move(column));
    }
}

void Report::addRatios(std::vector<Ratio> ratios, const Filter& filter, const CallTree& tree) {
    m_ratioTable = RatioTable(m_recording, std::move(ratios), filter, tree, m_groups);
}

void Report::keepFunctions(const Table<FunctionId, bool>& isKept) {
    std::erase_if(m_rows, [&](const Row& row) { return !isKept[FunctionId{raw(row.id)}]; });
}

void Report::keepFirst(std::size_t count) {
    m_rows.resize(std::min(m_rows.size(), count));
}

template <class KeyOf>
void Report::sortBy(bool isFalling, KeyOf keyOf) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, Row>, Row>> keyed;
    keyed.reserve(m_rows.size());
    for (const Row& row : m_rows)
        keyed.emplace_back(keyOf(row), row);
    std::ranges::stable_sort(
        keyed, [&](const auto& a, const auto& b) { return isFalling ? b.first < a.first : a.first < b.first; });
    std::ranges::transform(keyed, m_rows.begin(), [](const auto& entry) { return entry.second; });
}

void Report::sort(const ReportOrder& order) {
    using enum ReportOrder::Key;
    if (order.key == Ratio && order.ratio < m_ratioTable.ratios().size()) {
        sortBy(order.isFalling, [&](const Row& row) {
            return m_ratioTable.at(row.id, order.ratio).value.value_or(order.isFalling ? -HUGE_VAL : HUGE_VAL);
        });
        return;
    }
    if (order.key == Name || order.key == Detail) {
        // Of two numbers the shorter is the smaller.
        const bool isNumber = order.key == Name ? m_grouping == Grouping::Processor
                                                : m_grouping == Grouping::Thread || m_grouping == Grouping::Process;
        sortBy(order.isFalling, [&](const Row& row) {
            const GroupLabel label = labelOf(m_recording, m_grouping, row.id);
            const QString& text = order.key == Name ? label.name : label.detail;
            return std::pair(isNumber ? text.size() : 0, text.toCaseFolded());
        });
        return;
    }
    const EventColumn* column = order.key == OtherEvent ? columnOf(order.event) : nullptr;
    const auto cost = order.key == Total ? &Row::total : &Row::self;
    sortBy(order.isFalling, [&](const Row& row) { return column ? column->selfOf(row.id) : row.*cost; });
}

const EventColumn* Report::columnOf(EventId event) const {
    const auto column = std::ranges::find(m_otherEvents, event, &EventColumn::event);
    return column == m_otherEvents.end() ? nullptr : &*column;
}

DataTable Report::data() const {
    DataTable table{identityKeys(m_grouping), {}};
    table.keys.insert(table.keys.end(), {"self", "total", "samples"});
    for (const EventColumn& column : m_otherEvents)
        table.keys.push_back("self:" + m_recording.events()[column.event].name);
    for (const Ratio& ratio : m_ratioTable.ratios())
        table.keys.push_back(ratio.key);
    const auto aliasesOf = [&](const Row& row) { return m_recording.functions()[FunctionId{raw(row.id)}].aliases; };
    const bool hasAliases = m_grouping == Grouping::Function &&
                            std::ranges::any_of(m_rows, [&](const Row& row) { return !aliasesOf(row).empty(); });
    if (hasAliases)
        table.keys.emplace_back("aliases");
    for (const Row& row : m_rows) {
        std::vector<Value>& values = table.rows.emplace_back(identityOf(m_recording, m_grouping, row.id));
        const Event& event = m_recording.events()[m_event];
        values.insert(values.end(), {dataOf(event, row.self), dataOf(event, row.total), row.samples});
        for (const EventColumn& column : m_otherEvents)
            values.push_back(dataOf(m_recording.events()[column.event], column.selfOf(row.id)));
        for (std::size_t ratio = 0; ratio < m_ratioTable.ratios().size(); ++ratio)
            values.push_back(dataOf(m_ratioTable.at(row.id, ratio)));
        if (hasAliases)
            values.emplace_back(aliasesOf(row));
    }
    return table;
}

std::vector<TextColumn> Report::columns(const ReportStyle& style) const {
    std::vector<TextColumn> result;
    const auto addCost = [&](const QString& title, EventId event, Weight all, auto costOf) {
        std::vector<Weight> weights(m_rows.size());
        std::ranges::transform(m_rows, weights.begin(), costOf);
        addCostColumns(result, title, m_recording.events()[event], weights, all);
    };
    addCost(Tr::tr("Self"), m_event, m_all, &Row::self);
    if (style.showsTotal && groupsFrames(m_grouping))
        addCost(Tr::tr("Total"), m_event, m_all, &Row::total);
    if (style.showsSamples) {
        result.push_back({Tr::tr("Samples"), Alignment::Right});
        for (const Row& row : m_rows)
            result.back().cells.append(formatCount(row.samples));
    }
    for (std::size_t index = 0; index < m_ratioTable.ratios().size(); ++index) {
        const Ratio& ratio = m_ratioTable.ratios()[index];
        result.push_back({ratioTitle(ratio), Alignment::Right});
        for (const Row& row : m_rows)
            result.back().cells.append(formatRatio(ratio, m_ratioTable.at(row.id, index)));
    }
    for (const EventColumn& column : m_otherEvents) {
        addCost(eventTitle(m_recording, column.event), column.event, column.all,
                [&](const Row& row) { return column.selfOf(row.id); });
    }
    std::ranges::move(identityColumns(style), std::back_inserter(result));
    return result;
}

std::vector<TextColumn> Report::identityColumns(const ReportStyle& style) const {
    const GroupLabel heading = headingOf(m_grouping);
    TextColumn names{heading.name};
    TextColumn details{heading.detail};
    for (const Row& row : m_rows) {
        GroupLabel label = labelOf(m_recording, m_grouping, row.id);
        if (m_grouping == Grouping::Function)
            label.name = nameWithin(m_recording.functions()[FunctionId{raw(row.id)}], style.nameLength);
        names.cells.append(label.name);
        details.cells.append(label.detail);
    }
    // The longest text comes last, where it pushes nothing aside.
    if (m_grouping == Grouping::Module || m_grouping == Grouping::File)
        return {names, details};
    return {details, names};
}

}  // namespace ember
