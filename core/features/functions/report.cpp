#include "core/features/functions/report.h"

#include "core/features/events/catalogue_text.h"
#include "core/features/ratios/ratio_text.h"
#include "core/heap/heap_event.h"
#include "core/query/error_text.h"
#include "core/query/filter/filter_text.h"
#include "core/query/group_names.h"
#include "core/table/event_names.h"

#include "core/table/mapped.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include <set>

namespace ember {
namespace {

// The self costs of one more event, under the same filter.
struct OtherEventCosts {
    EventId event{};
    Weight all = 0;
    std::vector<Report::Row> rows;
    std::vector<Report::Row> variances;  // if it is estimated
};

// Finds an entry's row among `rows`; one that is absent has no cost.
Getter<Report::Row> lookUpIn(std::span<const Report::Row> rows, const Getter<GroupId>& groupOf) {
    const auto byGroup = std::make_shared<HashMap<GroupId, Report::Row>>();
    for (const Report::Row& row : rows)
        byGroup->emplace(row.id, row);
    return [byGroup, groupOf](std::size_t entry) {
        const auto found = byGroup->find(groupOf(entry));
        return found == byGroup->end() ? Report::Row() : found->second;
    };
}

Getter<Weight> selfIn(std::span<const Report::Row> rows, const Getter<GroupId>& groupOf) {
    return [rowAt = lookUpIn(rows, groupOf)](std::size_t entry) { return rowAt(entry).self; };
}

std::string orderKeyOf(const Recording& recording, EventId event) {
    return "self:" + wordForEvent(recording, event).toStdString();
}

std::vector<Report::Row> rowsOf(const Profile& profile, Grouping grouping, const Groups& groups) {
    if (grouping != Grouping::Function)
        return groups.costs(profile.selection(), profile.costs());
    return mapped(profile.functions(), [](const CostRow<FunctionId>& row) {
        return Report::Row{GroupId{raw(row.id)}, row.self, row.total, row.samples};
    });
}

// The self costs of each other event that has any. Adds to `rows` those that only these events have.
std::vector<OtherEventCosts> costsOfOtherEvents(const Profile& profile, const Groups& groups,
                                                std::vector<Report::Row>& rows) {
    std::set<GroupId> listed;
    for (const Report::Row& row : rows)
        listed.insert(row.id);
    std::vector<OtherEventCosts> others;
    for (const EventId event : profile.recording().events().ids()) {
        if (event == profile.filter().event)
            continue;
        const Selection selection = profile.selectionOf(event);
        OtherEventCosts costs{.event = event, .rows = groups.selfCosts(selection, profile.tree())};
        if (const Event& other = profile.recording().events()[event]; isEstimated(other))
            costs.variances =
                groups.selfCosts(HeapEstimator(profile.recording(), other).variancesOf(selection), profile.tree());
        for (const Report::Row& row : costs.rows) {
            costs.all += row.self;
            if (listed.insert(row.id).second)
                rows.push_back({row.id});
        }
        if (costs.all > 0)
            others.push_back(std::move(costs));
    }
    return others;
}

// A folded row leads to the costliest of its instances.
void addInstances(ColumnTable& table, const Profile& profile, const Groups& groups, const Getter<GroupId>& groupOf) {
    struct Members {
        std::uint64_t count = 0;
        CostRow<FunctionId> costliest;
    };
    const auto members = std::make_shared<Table<GroupId, Members>>(groups.count());
    for (const CostRow<FunctionId>& row : profile.functions()) {
        Members& known = (*members)[groups.groupOf(row.id)];
        known.costliest = known.count++ == 0 || row.total > known.costliest.total ? row : known.costliest;
    }
    const auto count = [members, groupOf](std::size_t entry) { return (*members)[groupOf(entry)].count; };
    TableColumn& name = table.find("name")->withFunctionName([members, groupOf, count](std::size_t entry) {
        return count(entry) > 0 ? (*members)[groupOf(entry)].costliest.id : FunctionId{raw(groupOf(entry))};
    });
    name.withTooltip(name.text);
    table.number("instances", Tr::tr("Instances"), count, formatCount).blankUnless([count](std::size_t entry) {
        return count(entry) > 1;
    });
}

// Native code has a file only if debug information was read.
void addLanguage(ColumnTable& table, const Recording& recording, const Getter<GroupId>& groupOf) {
    const auto of = [&](auto read) {
        return [&recording, groupOf, read](std::size_t entry) {
            return std::invoke(read, recording.functions()[FunctionId{raw(groupOf(entry))}]);
        };
    };
    const auto hasLanguage = of([](const Function& function) { return function.language != SourceLanguage::Native; });
    table.field("language", of([](const Function& function) { return languageLabel(function).toStdString(); }))
        .hiddenUnless(hasLanguage);
    table.field("file", of(&Function::file)).hiddenUnless(hasLanguage);
    table.field("line", of(&Function::line)).hiddenUnless(hasLanguage);
}

// Self cost of waiting belongs to the state frames, so for a function it is 0, or just its CPU time. Of the heap's many
// events, the Memory page shows the rest.
bool isInformative(const Event& event, Grouping grouping) {
    if (const std::optional<HeapEvent> heap = HeapEvent::of(event))
        return heap->kind == MemoryKind::Heap &&
               (heap->measure == HeapMeasure::Allocated || heap->measure == HeapMeasure::Peak);
    return !groupsFunctions(grouping) || !event.samples.hasDuration;
}

void addOtherEvent(ColumnTable& table, const Recording& recording, Grouping grouping, const Getter<GroupId>& groupOf,
                   const OtherEventCosts& costs) {
    const Event& event = recording.events()[costs.event];
    const QString title = eventTitle(recording, costs.event);
    const std::string key = orderKeyOf(recording, costs.event);
    TableColumn& column = table.cost(key, title, selfIn(costs.rows, groupOf), event, costs.all)
                              .hiddenAtFirst(!isInformative(event, grouping));
    column.dataKey = "self:" + event.name;
    if (table.style().isForGui)  // the descriptions take time to load
        column.explained(Tr::tr("Self cost in another event: %1").arg(title) + '\n' +
                         describeRecordedEvent(event.name));
    if (isEstimated(event))
        addErrorColumn(table, key, event, selfIn(costs.variances, groupOf)).shownIf(false).dataKey =
            "error:" + event.name;
}

void addRatio(ColumnTable& table, const Recording& recording, const Getter<GroupId>& groupOf,
              const std::shared_ptr<const RatioTable>& ratios, std::size_t index) {
    const Ratio& ratio = ratios->ratios()[index];
    const auto of = [&](auto read) {
        return [ratios, index, groupOf, read](std::size_t entry) { return read(ratios->at(groupOf(entry), index)); };
    };
    table
        .label(ratio.key, ratioTitle(ratio),
               of([&ratio](const RatioValue& value) { return formatRatio(ratio, value); }))
        .withValue(of([](const RatioValue& value) { return value.value; }))
        .sortedBy(of([](const RatioValue& value) { return SortKey{{}, value.value.value_or(0), !value.value}; }))
        .withTooltip(of(basisOf))
        .explained(describeRatio(recording, ratio) + "\n\n" + ratioRowsNote())
        .alignment = Alignment::Right;
}

void arrangeReport(ColumnTable& table, const Profile& profile, Grouping grouping, const RatioTable& ratios) {
    const bool hasPaths = grouping == Grouping::Module || grouping == Grouping::File;
    std::vector<std::string> keys{"self", "error", "total", "total_error", "samples"};
    if (table.style().isForGui) {
        keys.insert(keys.end(), {"name", "detail"});
        TableColumn& detail = table.find("detail")->stretched(hasPaths && ratios.ratios().empty());
        if (groupsFunctions(grouping))
            detail.shownIf(canGroupBy(Grouping::Module, profile.recording(), profile.filter().event));
    }
    for (const Ratio& ratio : ratios.ratios())
        keys.push_back(ratio.key);
    keys.emplace_back("*");
    if (!table.style().isForGui)  // the longest text goes last, where it displaces nothing
        keys.insert(keys.end(), {hasPaths ? "name" : "detail", hasPaths ? "detail" : "name"});
    table.arrange(std::move(keys));
}

}  // namespace

Report reportOf(const Profile& profile, const ReportQuery& query, TableStyle style) {
    using Row = Report::Row;
    const Recording& recording = profile.recording();
    const Groups groups(recording, query.grouping);
    std::vector<Row> rows = rowsOf(profile, query.grouping, groups);
    std::vector<OtherEventCosts> others;
    if ((query.hasOtherEvents || query.order.key.starts_with("self:")) && recording.events().size() > 1)
        others = costsOfOtherEvents(profile, groups, rows);
    if (query.search && groupsFunctions(query.grouping))
        std::erase_if(
            rows, [isMatch = groups.holdingAnyOf(query.search->isMatch)](const Row& row) { return !isMatch[row.id]; });
    const auto ratios =
        std::make_shared<const RatioTable>(profile, query.hasRatios ? ratiosOf(profile) : std::vector<Ratio>(), groups);

    ColumnTable table(style);
    const auto of = table.setRows(std::move(rows));
    addGroupColumns(table, recording, query.grouping, of(&Row::id));
    table.selfCost(of(&Row::self), profile.event(), profile.costs().all());
    table.totalCost(of(&Row::total), profile.event(), profile.costs().all())
        .shownIf(style.showsTotal && groupsFrames(query.grouping));
    table.number("samples", Tr::tr("Samples"), of(&Row::samples), formatCount).shownIf(style.showsSamples);
    if (const Variances* variances = variancesOf(profile))
        addErrorColumns(table, profile.event(),
                        lookUpIn(groups.costs(variances->selection(), variances->costs()), of(&Row::id)));
    for (const OtherEventCosts& other : others)
        addOtherEvent(table, recording, query.grouping, of(&Row::id), other);
    for (std::size_t index = 0; index < ratios->ratios().size(); ++index)
        addRatio(table, recording, of(&Row::id), ratios, index);
    if (query.grouping == Grouping::Template)
        addInstances(table, profile, groups, of(&Row::id));
    if (query.grouping == Grouping::Function) {
        const auto aliases =
            of([&recording](const Row& row) { return recording.functions()[FunctionId{raw(row.id)}].aliases; });
        table.field("aliases", aliases).hiddenUnless([aliases](std::size_t entry) { return !aliases(entry).empty(); });
        addLanguage(table, recording, of(&Row::id));
    }
    if (query.grouping == Grouping::Thread || query.grouping == Grouping::Process) {
        const auto command =
            of([&recording](const Row& row) { return recording.threads()[ThreadId{raw(row.id)}].commandLine; });
        table.field("command", command).hiddenUnless([command](std::size_t entry) { return !command(entry).empty(); });
    }
    arrangeReport(table, profile, query.grouping, *ratios);
    // Neither the profile's own event nor an event without cost has an extra column to sort by.
    table.sort({table.find(query.order.key) ? query.order.key : ReportQuery::defaultKey, query.order.isDescending});
    return {std::move(table), ratios};
}

void checkReportKey(const Profile& profile, const std::string& key) {
    QStringList keys{"self", "total", "name", "detail"};
    if (isEstimated(profile.event()))
        keys << "error" << "total_error";
    for (const EventId event : profile.recording().events().ids())
        keys << QString::fromStdString(orderKeyOf(profile.recording(), event));
    for (const Ratio& ratio : ratiosOf(profile))
        keys << QString::fromStdString(ratio.key);
    if (const QString word = QString::fromStdString(key); !keys.contains(word))
        throw Error(Tr::tr("Invalid value “%1”: expected one of %2.").arg(word, keys.join(", ")));
}

}  // namespace ember
