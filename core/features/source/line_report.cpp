#include "core/features/source/line_report.h"

#include "core/features/source/code_text.h"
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
        table.arrange({"*", "line", "function"});
    return table;
}

}  // namespace ember
