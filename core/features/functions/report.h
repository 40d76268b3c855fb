#pragma once

#include "core/features/ratios/ratio_table.h"
#include "core/table/cost_columns.h"
#include "core/table/tables.h"

namespace ember {

// The self costs of one more event, under the same filter.
struct EventColumn {
    EventId event{};
    Weight all = 0;
    HashMap<GroupId, Weight> self;

    Weight selfOf(GroupId group) const;
};

struct ReportOrder {
    enum class Key : std::uint8_t { Self, Total, Name, Detail, OtherEvent, Ratio };

    Key key = Key::Self;
    EventId event{};  // for OtherEvent
    bool isFalling = true;
    std::size_t ratio = 0;  // for Ratio, where blanks come last in either order
};

// The cost of the filtered samples in groups, costliest first: the table of both window and command line.
class Report {
public:
    using Row = CostRow<GroupId>;

    Report(Recording recording, EventId event, const Selection& selection, const Costs& costs, Grouping grouping);
    // By function, for a caller that has the costs at hand.
    Report(Recording recording, EventId event, std::span<const CostRow<FunctionId>> functions);

    // Adds a column for each other event that has any cost under the filter, and the rows that only they have.
    void addOtherEvents(Filter filter, const CallTree& tree);
    // Adds a column for each of the recording's `ratios`.
    void addRatios(std::vector<Ratio> ratios, const Filter& filter, const CallTree& tree);
    void keepFunctions(const Table<FunctionId, bool>& isKept);  // only for a report by function
    void keepFirst(std::size_t count);
    void sort(const ReportOrder& order);

    Grouping grouping() const { return m_grouping; }
    const std::vector<Row>& rows() const { return m_rows; }
    const EventColumn* columnOf(EventId event) const;  // null unless it has been added
    const RatioTable& ratioTable() const { return m_ratioTable; }

    DataTable data() const;
    std::vector<TextColumn> columns(const ReportStyle& style) const;

private:
    template <class KeyOf>
    void sortBy(bool isFalling, KeyOf keyOf);
    std::vector<TextColumn> identityColumns(const ReportStyle& style) const;

    Recording m_recording;
    EventId m_event;
    Weight m_all = 0;
    Grouping m_grouping;
    Groups m_groups;
    std::vector<Row> m_rows;
    std::vector<EventColumn> m_otherEvents;
    RatioTable m_ratioTable;
};

}  // namespace ember
