#include "core/features/compare/change_report.h"

#include "core/features/calltree/call_report.h"
#include "core/features/compare/change_text.h"
#include "core/features/compare/compared_profile.h"
#include "core/features/compare/event_matching.h"
#include "core/query/group_names.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

QString describeTotal(const QString& title, const Event& event, double before, double after) {
    const double growth = before == after ? 0 : (after - before) / before;
    //: CPU time 6.03 s → 2.10 s (−65%)
    return Tr::tr("%1 %2 → %3 (%4)")
        .arg(title, formatMean(event, before), formatMean(event, after), formatGrowth(growth));
}

double inUnitsOfData(const Comparison& comparison, double amount) {
    return comparison.basis() == Basis::Relative ? amount : amount / double(weightOfOne(comparison.event().decimals));
}

Value costOf(const Comparison& comparison, const CostChange& change, Side side) {
    if (comparison.basis() == Basis::Relative)
        return shareOf(change.on(side), comparison.allOn(side));
    return weightOf(comparison, change, side);
}

Value differenceOf(const Comparison& comparison, const CostChange& change) {
    if (comparison.basis() == Basis::Relative || comparison.event().decimals > 0 || comparison.hasRepeats())
        return inUnitsOfData(comparison, comparison.difference(change));
    return static_cast<std::int64_t>(change.after - change.before);
}

void addChanges(ColumnTable& table, const Comparison& comparison, const Getter<CostChanges>& get) {
    const bool isForGui = table.style().isForGui;
    addChangeColumns(table, comparison, "",
                     {isForGui ? Tr::tr("Self before") : Tr::tr("Before"),
                      isForGui ? Tr::tr("Self after") : Tr::tr("After"), Tr::tr("Self change")},
                     explainSelfCost(), [get](std::size_t entry) { return get(entry).self; });
    addChangeColumns(table, comparison, "total_",
                     {Tr::tr("Total before"), Tr::tr("Total after"), Tr::tr("Total change")}, explainTotalCost(),
                     [get](std::size_t entry) { return get(entry).total; });
    // These come last, since scripts read CSV by position.
    addBoundsOfChange(table, comparison, "", [get](std::size_t entry) { return get(entry).self; });
    addBoundsOfChange(table, comparison, "total_", [get](std::size_t entry) { return get(entry).total; });
}

}  // namespace

Value weightOf(const Comparison& comparison, const CostChange& change, Side side) {
    if (comparison.hasRepeats())
        return comparison.meanOn(side, change) / double(weightOfOne(comparison.event().decimals));
    return dataOf(comparison.event(), change.on(side));
}

void addChangeColumns(ColumnTable& table, const Comparison& comparison, const std::string& prefix,
                      const std::array<QString, 3>& titles, const QString& explanation, const Getter<CostChange>& get) {
    const auto of = [&](auto read) {
        return [&comparison, get, read](std::size_t entry) { return read(comparison, get(entry)); };
    };
    for (const Side side : {Side::Before, Side::After}) {
        const auto onSide = [&](auto read) {
            return of(
                [side, read](const Comparison& both, const CostChange& change) { return read(both, change, side); });
        };
        table.label(prefix + (side == Side::Before ? "before" : "after"), titles.at(raw(side)), onSide(formatSide))
            .withValue(onSide(costOf))
            .sortedBy([get, side](std::size_t entry) { return SortKey{{}, double(get(entry).on(side))}; })
            .explained(explanation)
            .alignment = Alignment::Right;
    }
    TableColumn& delta = table.label(prefix + "delta", titles.back(), of(formatChange))
                             .withValue(of(differenceOf))
                             .sortedBy(of([](const Comparison& both, const CostChange& change) {
                                 return SortKey{{}, std::abs(both.difference(change))};
                             }))
                             .withTooltip(of(describeChange))
                             .explained(explainNoise(comparison));
    delta.alignment = Alignment::Right;
    delta.fill = [&comparison, get](std::size_t entry, Appearance appearance) {
        const CostChange change = get(entry);
        return change.isSignificant ? std::optional(fillOfChange(comparison, change, appearance)) : std::nullopt;
    };
    table.field(prefix + "significant", [get](std::size_t entry) { return get(entry).isSignificant; });
    const auto intervalOf = [](const Comparison& both, const CostChange& change) {
        return change.before == 0 && change.after == 0 ? QString() : formatInterval(both, change.interval);
    };
    table.label(prefix + "interval", Tr::tr("99% interval"), of(intervalOf))
        .explained(Tr::tr("Confidence interval of the change. The 99% holds for all rows together."))
        .shownIf(comparison.hasRepeats())
        .hiddenAtFirst()
        .alignment = Alignment::Right;
}

void addBoundsOfChange(ColumnTable& table, const Comparison& comparison, const std::string& prefix,
                       const Getter<CostChange>& get) {
    for (const auto& [key, bound] : {std::pair{"delta_low", &Interval::low}, {"delta_high", &Interval::high}}) {
        table.field(prefix + key, [&comparison, get, end = bound](std::size_t entry) {
            return inUnitsOfData(comparison, get(entry).interval.*end);
        });
    }
}

ChangeHeadline ChangeHeadline::of(const Comparison& comparison, std::span<const ChangeRow> functions) {
    const auto timesOf = [&](Side side) { return runTimesOf(comparison.recording(side), comparison.filter(side)); };
    ChangeHeadline headline{timesOf(Side::Before), timesOf(Side::After)};
    for (const ChangeRow& row : functions) {
        if (row.self.isSignificant)
            (comparison.difference(row.self) < 0 ? headline.improvements : headline.regressions).push_back(row);
    }
    return headline;
}

QString ChangeHeadline::totals(const Comparison& comparison) const {
    const Event time{.unit = Unit::Time};
    const CostChange whole = comparison.whole();
    const bool isCpuTime = eventKeyOf(comparison.event()).name == "cpu-clock" && comparison.event().unit == Unit::Time;
    QStringList parts;
    if (before.elapsed && after.elapsed)
        parts << describeTotal(Tr::tr("Elapsed time"), time, double(*before.elapsed), double(*after.elapsed));
    if (before.cpu && after.cpu && !isCpuTime)
        parts << describeTotal(Tr::tr("CPU time"), time, double(*before.cpu), double(*after.cpu));
    parts << describeTotal(eventTitle(comparison.event()), comparison.event(), comparison.meanOn(Side::Before, whole),
                           comparison.meanOn(Side::After, whole));
    return parts.join(" · ");
}

QString briefChange(const Comparison& comparison, const ChangeRow& function) {
    constexpr qsizetype longest = 32;
    const std::string& name = comparison.recording(Side::After).functions()[FunctionId{raw(function.id)}].name;
    return nameWithin(name, longest) + ' ' + formatDifference(comparison, function.self);
}

QString describeNoChange(const Comparison& comparison) {
    if (comparison.isExact() && !comparison.hasRepeats())
        return Tr::tr("No function changed.");
    return comparison.hasRepeats() ? Tr::tr("No function changed by more than the runs vary.")
                                   : Tr::tr("No function changed by more than sampling noise.");
}

ColumnTable comparisonTable(const Comparison& comparison, Grouping grouping, std::vector<ChangeRow> rows,
                            TableStyle style) {
    ColumnTable table(style);
    const auto of = table.setRows(std::move(rows));
    addGroupColumns(table, comparison.recording(Side::After), grouping, of(&ChangeRow::id));
    addChanges(table, comparison, of([](const CostChanges& changes) { return changes; }));
    for (const char* key : {"total_before", "total_after"})
        table.find(key)->shownIf(style.isForGui).hiddenAtFirst();  // they would take the room of the names
    table.find("total_interval")->shownIf(style.isForGui);
    if (!groupsFunctions(grouping))
        table.find("name")->withTooltip(table.find("detail")->text);
    table.find("detail")->shownIf(!style.isForGui);
    if (groupsFunctions(grouping))
        table.arrange({"*", "detail", "name"});
    else
        table.arrange({"*", "name", "detail"});
    return table;
}

ColumnTable comparisonTable(const Profile& profile, const ChangeQuery& query, TableStyle style) {
    const ComparedProfile& compared = *comparisonOf(profile);
    const Comparison& comparison = compared.comparison();
    const bool isByFunction = query.grouping == Grouping::Function;
    std::vector<ChangeRow> rows = isByFunction ? compared.functions() : comparison.by(query.grouping);
    if (groupsFunctions(query.grouping) && !query.search.text.isEmpty()) {
        const SearchResult found =
            searchFunctions(profile.recording(), compared.widths(std::nullopt), query.search, Progress());
        const auto isMatch = Groups(profile.recording(), query.grouping).holdingAnyOf(found.isMatch);
        std::erase_if(rows, [&](const ChangeRow& row) { return !isMatch[row.id]; });
    }
    ColumnTable table = comparisonTable(comparison, query.grouping, std::move(rows), style);
    table.sort(query.order);
    return table;
}

ColumnTable outlineTable(const Profile& profile, const Outline& outline, Direction direction, TableStyle style) {
    const ComparedProfile* compared = comparisonOf(profile);
    if (!compared)
        return callTreeTable(profile, outline, direction, style);
    ColumnTable table = bareTreeTable(profile, outline, style);
    const auto changes =
        std::make_shared<const std::vector<CostChanges>>(compared->comparison().of(shownIn(outline), direction));
    // Element 0 is the root's, which has no row.
    addChanges(table, compared->comparison(), [changes](std::size_t entry) { return (*changes)[entry + 1]; });
    for (const char* key : {"before", "after", "delta", "interval"})
        table.find(key)->shownIf(false);
    table.find("detail")->hiddenAtFirst();
    if (style.isForGui)
        table.find("total_delta")->title = Tr::tr("Change");
    return table;
}

}  // namespace ember
