#include "core/features/source/line_report.h"

#include "core/features/source/code_text.h"
#include "core/query/error_text.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

namespace ember {

ColumnTable lineTable(const Profile& profile, std::vector<LineCost> lines, Weight whole, TableStyle style) {
    const Recording& recording = profile.recording();
    ColumnTable table(style);
    const auto of = table.setRows(std::move(lines));
    const auto hasLine = of([](const LineCost& row) { return !lineLabel(row.line).isEmpty(); });
    table.field("name", of([&recording](const LineCost& row) {
                    return row.line.file.empty() ? recording.functions()[row.function].name
                                                 : lineLabel(row.line).toStdString();
                }));
    table.field("file", of(&LineCost::line, &SourceLine::file)).nullUnless(hasLine);
    table
        .label("line", style.isForGui ? Tr::tr("Hottest lines") : Tr::tr("Line"), of([](const LineCost& row) {
                   return row.line.file.empty() ? Tr::tr("(no line)") : lineLabel(row.line);
               }))
        .withValue(of(&LineCost::line, &SourceLine::number))
        .nullUnless(hasLine)
        .withTooltip(of([](const LineCost& row) { return printable(row.line.file); }))
        .atMostLetters(24);
    table.functionName("function", Tr::tr("Function"), of(&LineCost::function), recording);
    table.field("module",
                of([&recording](const LineCost& row) { return std::string(recording.moduleOf(row.function).name()); }));
    table.selfCost(of(&LineCost::cost, &Cost::self), profile.event(), whole);
    table.totalCost(of(&LineCost::cost, &Cost::total), profile.event(), whole).shownIf(style.showsTotal);
    table.number("samples", Tr::tr("Samples"), of(&LineCost::cost, &Cost::samples), formatCount)
        .shownIf(style.showsSamples);
    if (!style.isForGui)
        table.arrange({"self", "error", "total", "total_error", "*", "line", "function"});
    return table;
}

ColumnTable tableOfAllLines(const Profile& profile, Progress& progress, TableStyle style) {
    ColumnTable table =
        lineTable(profile, costByLine(WeightedStacks(profile), std::nullopt, progress), profile.costs().all(), style);
    const Variances* variances = variancesOf(profile);
    if (!variances)
        return table;
    const auto identityOf = [](const LineCost& row) {
        return std::pair(row.line, row.line.number == 0 ? row.function : FunctionId());
    };
    const WeightedStacks stacks(profile.recording(), profile.filter(), profile.tree(), variances->selection());
    std::map<std::pair<SourceLine, FunctionId>, Cost> byLine;
    for (const LineCost& row : costByLine(stacks, std::nullopt, progress))
        byLine[identityOf(row)] = row.cost;
    const auto ofEntry = std::make_shared<std::vector<Cost>>();
    for (std::size_t entry = 0; entry < table.size(); ++entry)
        ofEntry->push_back(byLine[identityOf(table.rowAt<LineCost>(entry))]);
    addErrorColumns(table, profile.event(), [ofEntry](std::size_t entry) { return (*ofEntry)[entry]; });
    return table;
}

}  // namespace ember
