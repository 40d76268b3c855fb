#include "core/features/source/code_report.h"

#include "core/features/source/code_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

void addLine(std::vector<Value>& values, const SourceLine& line) {
    const bool isKnown = !lineLabel(line).isEmpty();
    values.push_back(isKnown ? Value(line.file) : Value());
    values.push_back(isKnown ? Value(std::uint64_t{line.number}) : Value());
}

void addEnd(std::vector<Value>& values, const Recording& recording, const BranchEnd& end) {
    values.insert(values.end(),
                  {recording.functions()[end.function].name, std::string(recording.moduleOf(end.function).name()),
                   formatAddress(raw(end.location.offset)).toStdString()});
    addLine(values, end.line);
}

}  // namespace

DataTable LineReport::data(std::span<const LineCost> lines) const {
    DataTable table{{"name", "file", "line", "function", "module", "self", "total", "samples"}, {}};
    for (const auto& [line, id, cost] : lines) {
        const std::string& function = recording.functions()[id].name;
        std::vector<Value>& values = table.rows.emplace_back();
        values.emplace_back(line.file.empty() ? function : lineLabel(line).toStdString());
        addLine(values, line);
        values.insert(values.end(),
                      {function, std::string(recording.moduleOf(id).name()), cost.self, cost.total, cost.samples});
    }
    return table;
}

std::vector<TextColumn> LineReport::columns(std::span<const LineCost> lines, Weight all,
                                            const ReportStyle& style) const {
    std::vector<Weight> self;
    std::vector<Weight> total;
    TextColumn samples{Tr::tr("Samples"), Alignment::Right};
    TextColumn places{Tr::tr("Line")};
    TextColumn functions{Tr::tr("Function")};
    for (const auto& [line, function, cost] : lines) {
        self.push_back(cost.self);
        total.push_back(cost.total);
        samples.cells.append(style.showsSamples ? formatCount(cost.samples) : QString());
        places.cells.append(line.file.empty() ? Tr::tr("(no line)") : lineLabel(line));
        functions.cells.append(nameWithin(recording.functions()[function], style.nameLength));
    }
    std::vector<TextColumn> columns;
    addCostColumns(columns, Tr::tr("Self"), recording.events()[event], self, all);
    if (style.showsTotal)
        addCostColumns(columns, Tr::tr("Total"), recording.events()[event], total, all);
    columns.insert(columns.end(), {samples, places, functions});
    return columns;
}

QString BranchEnd::label(const Recording& recording, qsizetype nameLength) const {
    const QString name = nameWithin(recording.functions()[function].name, nameLength);
    const QString place = line.number > 0 ? lineLabel(line) : formatAddress(raw(location.offset));
    return name.endsWith(place + ']') ? name : name + " (" + place + ')';
}

BranchReport BranchReport::make(const Recording& recording, const Selection& selection, std::size_t limit,
                                Progress& progress, BranchOrder order) {
    if (selection.samples->branches.empty())
        throw Error(
            Tr::tr("These samples have no branch records. Record with “perf record -b”, on a CPU that keeps them."));
    std::vector<BranchCost> costs = costByBranch(recording, selection);
    std::ranges::stable_sort(costs, std::greater(), [order](const BranchCost& cost) {
        if (order == BranchOrder::MeanCycles)
            return cost.meanCycles();
        return order == BranchOrder::Mispredicted ? cost.mispredicted : cost.count;
    });
    BranchReport report;
    for (const BranchCost& cost : costs)
        report.all += cost.count;
    report.omitted = limit == 0 ? 0 : costs.size() - std::min(limit, costs.size());
    costs.resize(costs.size() - report.omitted);

    Table<LocationId, bool> isWanted(recording.locations().size());
    for (const BranchCost& cost : costs)
        isWanted[cost.from] = isWanted[cost.to] = true;
    const LocationLines lines(recording, isWanted, progress);
    const auto endAt = [&](LocationId location) {
        const auto chain = recording.chains()[location];
        const Frame innermost{location, static_cast<std::uint32_t>(chain.size() - 1)};
        return BranchEnd{recording.locations()[location], chain.back(), lines.spell(lines.at(innermost))};
    };
    for (const BranchCost& cost : costs)
        report.rows.push_back({cost, endAt(cost.from), endAt(cost.to)});
    return report;
}

// As in every report, rows have a name and a self cost, which here is the count.
DataTable BranchReport::data(const Recording& recording) const {
    DataTable table{{"name", "self", "total", "samples", "count", "mispredicted", "predicted", "cycles", "mean_cycles"},
                    {}};
    for (const std::string end : {"from", "to"})
        table.keys.insert(table.keys.end(), {end, end + "_module", end + "_offset", end + "_file", end + "_line"});
    for (const auto& [cost, from, to] : rows) {
        const auto ifAny = [](std::uint64_t behind, std::uint64_t value) {
            return behind > 0 ? Value(value) : Value();
        };
        std::vector<Value> values{(from.label(recording, 0) + " -> " + to.label(recording, 0)).toStdString(),
                                  cost.count,
                                  cost.count,
                                  cost.count,
                                  cost.count,
                                  ifAny(cost.judged, cost.mispredicted),
                                  ifAny(cost.judged, cost.judged - cost.mispredicted),
                                  ifAny(cost.timed, cost.cycles),
                                  ifAny(cost.timed, cost.meanCycles())};
        addEnd(values, recording, from);
        addEnd(values, recording, to);
        table.rows.push_back(std::move(values));
    }
    return table;
}

std::vector<TextColumn> BranchReport::columns(const Recording& recording, const ReportStyle& style) const {
    std::vector<TextColumn> columns{
        {Tr::tr("Taken"), Alignment::Right},  {"%", Alignment::Right}, {Tr::tr("Mispredicted"), Alignment::Right},
        {Tr::tr("Cycles"), Alignment::Right}, {Tr::tr("From")},        {Tr::tr("To")}};
    for (const auto& [cost, from, to] : rows) {
        auto column = columns.begin();
        for (const QString& cell :
             {formatCount(cost.count), formatPercent(cost.count, all), mispredictedShare(cost), meanCycles(cost),
              from.label(recording, style.nameLength), to.label(recording, style.nameLength)})
            (column++)->cells.append(cell);
    }
    return columns;
}

QString mispredictedShare(const BranchCost& cost) {
    return cost.judged == 0 ? QString() : formatPercent(cost.mispredicted, cost.judged);
}

QString meanCycles(const BranchCost& cost) {
    return cost.timed == 0 ? QString() : formatCount(cost.meanCycles());
}

QString branchNote(const Event& event) {
    if (!hasBranchHistory(event))
        return Tr::tr(
            "These records are call stacks: each counts a call that had not yet returned, not how often it ran.");
    return Tr::tr("Each sample holds the last few branches that were taken, so counts are a sample too. Cycles are the "
                  "mean since the branch before.");
}

}  // namespace ember
