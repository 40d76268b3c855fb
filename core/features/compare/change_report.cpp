#include "core/features/compare/change_report.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/event_matching.h"
#include "core/query/group_names.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

QString describeTotal(const QString& title, const Event& event, Weight before, Weight after) {
    const double growth = before == after ? 0 : (double(after) - double(before)) / double(before);
    //: CPU time 6.03 s → 2.10 s (−65%)
    return Tr::tr("%1 %2 → %3 (%4)")
        .arg(title, formatBareWeight(event, before), formatBareWeight(event, after), formatGrowth(growth));
}

Value differenceOf(const Comparison& comparison, const CostChange& change) {
    if (comparison.basis() == Basis::Shares)
        return comparison.difference(change);
    if (comparison.event().decimals > 0)
        return comparison.difference(change) / double(weightOfOne(comparison.event().decimals));
    return static_cast<std::int64_t>(change.after - change.before);
}

Value costOf(const Comparison& comparison, const CostChange& change, Side side) {
    if (comparison.basis() == Basis::Shares)
        return shareOf(change.on(side), comparison.whole().on(side));
    return dataOf(comparison.event(), change.on(side));
}

DataTable tableWith(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"before", "after", "delta", "significant", "total_before", "total_after", "total_delta",
                             "total_significant"});
    return {std::move(keys), {}};
}

void addRow(DataTable& table, std::vector<Value> values, const Comparison& comparison, const CostChanges& changes) {
    for (const CostChange& change : {changes.self, changes.total}) {
        values.insert(values.end(), {costOf(comparison, change, Side::Before), costOf(comparison, change, Side::After),
                                     differenceOf(comparison, change), change.isSignificant});
    }
    table.rows.push_back(std::move(values));
}

}  // namespace

ChangeHeadline ChangeHeadline::of(const Comparison& comparison, std::span<const ChangeRow> functions) {
    const auto timesOf = [&](Side side) { return runTimesOf(comparison.recording(side), comparison.filter(side)); };
    ChangeHeadline headline{timesOf(Side::Before), timesOf(Side::After)};
    for (const ChangeRow& row : functions) {
        if (row.self.isSignificant)
            (comparison.difference(row.self) < 0 ? headline.gains : headline.losses).push_back(row);
    }
    return headline;
}

QString ChangeHeadline::totals(const Comparison& comparison) const {
    const Event time{.unit = Unit::Time};
    const CostChange whole = comparison.whole();
    const bool isCpuTime = measurandOf(comparison.event()).name == "cpu-clock" && comparison.event().unit == Unit::Time;
    QStringList parts;
    if (before.elapsed && after.elapsed)
        parts << describeTotal(Tr::tr("Elapsed time"), time, *before.elapsed, *after.elapsed);
    if (before.cpu && after.cpu && !isCpuTime)
        parts << describeTotal(Tr::tr("CPU time"), time, *before.cpu, *after.cpu);
    parts << describeTotal(eventTitle(comparison.event()), comparison.event(), whole.before, whole.after);
    return parts.join(" · ");
}

QString briefChange(const Comparison& comparison, const ChangeRow& function) {
    constexpr qsizetype longest = 32;
    const std::string& name = comparison.recording(Side::After).functions()[FunctionId{raw(function.id)}].name;
    return nameWithin(name, longest) + ' ' + formatDifference(comparison, function.self);
}

QStringList caveatsOn(const Comparison& comparison) {
    const Recording& before = comparison.recording(Side::Before);
    const Recording& after = comparison.recording(Side::After);
    const Event& earlier = before.events()[comparison.filter(Side::Before).event];
    QStringList caveats;
    if (!comparison.knowsNoise())
        caveats << Tr::tr(
            "The weights do not tell how many samples they rest on, so every difference is called significant.");
    else if (hasInferredCounts(earlier) || hasInferredCounts(comparison.event()))
        caveats << Tr::tr("The counts are taken for numbers of samples. If they are cycles or times, noise may pass "
                          "for significant.");
    if ((earlier.stackKind == StackKind::Text) != (comparison.event().stackKind == StackKind::Text))
        caveats << Tr::tr("Only one side is imported. Other tools may name or inline a function differently, which "
                          "looks like a change.");
    if ((earlier.stackKind == StackKind::None) != (comparison.event().stackKind == StackKind::None))
        caveats << Tr::tr("Only one side has call stacks, so only self costs can be compared.");
    if (const std::string &a = before.origin().cpuModel, &b = after.origin().cpuModel;
        !a.empty() && !b.empty() && a != b)
        caveats << Tr::tr("The two sides ran on different models of CPU.");
    return caveats;
}

DataTable changeData(const Comparison& comparison, Grouping grouping, std::span<const ChangeRow> rows) {
    DataTable table = tableWith(identityKeys(grouping));
    for (const ChangeRow& row : rows)
        addRow(table, identityOf(comparison.recording(Side::After), grouping, row.id), comparison, row);
    return table;
}

DataTable changeData(const Comparison& comparison, const Outline& outline, std::span<const CostChanges> changes) {
    std::vector<std::string> keys = identityKeys(Grouping::Function);
    keys.insert(keys.end(), {"depth", "parent"});
    DataTable table = tableWith(keys);
    for (const OutlineRow& row : outline.rows) {
        std::vector<Value> values =
            identityOf(comparison.recording(Side::After), Grouping::Function, GroupId{raw(row.node.function)});
        values.insert(values.end(),
                      {std::uint64_t{row.depth}, row.parent ? Value(std::uint64_t{*row.parent}) : Value()});
        addRow(table, std::move(values), comparison, changes[table.rows.size() + 1]);
    }
    return table;
}

std::vector<TextColumn> changeColumns(const Comparison& comparison, Grouping grouping, std::span<const ChangeRow> rows,
                                      qsizetype nameLength) {
    const Recording& recording = comparison.recording(Side::After);
    TextColumn before{Tr::tr("Before"), Alignment::Right};
    TextColumn after{Tr::tr("After"), Alignment::Right};
    TextColumn self{Tr::tr("Self change"), Alignment::Right};
    TextColumn total{Tr::tr("Total change"), Alignment::Right};
    TextColumn details{headingOf(grouping).detail};
    TextColumn names{headingOf(grouping).name};
    for (const ChangeRow& row : rows) {
        const GroupLabel label = labelOf(recording, grouping, row.id);
        before.cells << formatSide(comparison, row.self, Side::Before);
        after.cells << formatSide(comparison, row.self, Side::After);
        self.cells << formatChange(comparison, row.self);
        total.cells << formatChange(comparison, row.total);
        details.cells << label.detail;
        names.cells << (grouping == Grouping::Function
                            ? nameWithin(recording.functions()[FunctionId{raw(row.id)}], nameLength)
                            : label.name);
    }
    if (grouping == Grouping::Function)
        return {before, after, self, total, details, names};
    return {before, after, self, total, names, details};
}

}  // namespace ember
