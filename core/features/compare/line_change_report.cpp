#include "core/features/compare/line_change_report.h"

#include "core/features/compare/change_text.h"
#include "core/features/source/code_text.h"
#include "core/table/plain_text.h"

namespace ember {

QString markOf(LineChange::Edit edit) {
    return std::array{"", "~", "−", "+"}.at(raw(edit));
}

ColumnTable lineChangeTable(const Comparison& comparison, const SourceChanges& changes) {
    constexpr std::size_t context = 4;
    constexpr qsizetype widestText = 60;
    const auto [first, end] = changes.rowsOfFunction(context);
    const auto rows = std::span(changes.lines).subspan(first, end - first);
    ColumnTable table;
    const auto of = table.setRows(std::vector(rows.begin(), rows.end()));
    for (const Side side : bothSides) {
        const std::string suffix = side == Side::Before ? "_before" : "_after";
        const auto isThere = of([side](const LineChange& line) { return line.numberOn(side) > 0; });
        const auto textOf = of([&changes, side](const LineChange& line) { return changes.textOf(line, side); });
        const auto shortened = [textOf](std::size_t entry) {
            const QString text = displayedSource(textOf(entry));
            return text.size() > widestText ? text.left(widestText - 1) + "…" : text;
        };
        table
            .number("line" + suffix, Tr::tr("Line"), of([side](const LineChange& line) { return line.numberOn(side); }),
                    [](std::uint64_t number) { return QString::number(number); })
            .nullUnless(isThere)
            .blankUnless(isThere);
        table.label("text" + suffix, side == Side::Before ? Tr::tr("Source before") : Tr::tr("Source after"), shortened)
            .withValue(textOf)
            .nullUnless(isThere);
    }
    table.label("edit", {}, of(&LineChange::edit, markOf)).withValue(of([](const LineChange& line) {
        return std::array{"none", "changed", "removed", "added"}.at(raw(line.edit));
    }));
    addChangeColumns(table, comparison, "", {Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change")}, {},
                     of(&LineChange::cost));
    addBoundsOfChange(table, comparison, "", of(&LineChange::cost));
    for (const char* key : {"before", "after", "delta"})
        table.find(key)->blankUnless(of(&LineChange::hasCost));
    table.arrange({"before", "after", "delta", "line_before", "text_before", "edit", "line_after", "text_after"});
    return table;
}

QString describeSourceChanges(const ComparedProfile& compared, const SourceChanges& changes) {
    constexpr qsizetype longestName = 60;
    const Comparison& comparison = compared.comparison();
    const QString name = nameWithin(comparison.recording(Side::After).functions()[changes.function], longestName);
    const Path path = changes.paths[1].empty() ? changes.paths[0] : changes.paths[1];
    const QString subject = path.empty() ? name : Tr::tr("%1 (%2)").arg(name, printable(path.filename().native()));
    return Tr::tr("%1: %2").arg(subject, describeChange(comparison, compared.changesOf(changes.function).total));
}

QString notesOnSourceChanges(const Comparison& comparison, const SourceChanges& changes) {
    if (changes.lines.empty())
        return Tr::tr("This function has no samples with line information. Build the program with -g.");
    QStringList notes{changes.doubts()};
    if (changes.elsewhere.before > 0 || changes.elsewhere.after > 0)
        notes << Tr::tr("In other files or without a line: %1 → %2.")
                     .arg(formatSide(comparison, changes.elsewhere, Side::Before),
                          formatSide(comparison, changes.elsewhere, Side::After));
    return notes.join(' ').trimmed();
}

}  // namespace ember
