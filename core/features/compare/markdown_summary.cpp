#include "core/features/compare/markdown_summary.h"

#include "core/features/compare/change_text.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"

#include <ranges>

namespace ember {
namespace {

// Nothing in a code span is markup, a link or a mention. A table splits its cells before it looks for spans.
QString codeSpan(const QString& text) {
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 ? " " : "";
    return fence + padding + printable(text).replace("\\|", "\\ |").replace('|', "\\|") + padding + fence;
}

QString tableRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

QString changesTable(const ComparedProfile& compared) {
    constexpr int mostOfEach = 5;
    constexpr qsizetype longestName = 80;
    const Comparison& comparison = compared.comparison();
    const auto rowOf = [&](const QString& name, const CostChange& change) {
        return tableRow({codeSpan(name), formatSide(comparison, change, Side::Before),
                         formatSide(comparison, change, Side::After), formatChange(comparison, change),
                         formatInterval(comparison, change.interval)});
    };
    QString table = tableRow({QString(), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change"), Tr::tr("99% interval")}) +
                    tableRow({"---", "---:", "---:", "---:", "---:"}) +
                    rowOf(eventTitle(comparison.event()), comparison.whole());
    for (const auto* rows : {&compared.headline().regressions, &compared.headline().improvements}) {
        for (const ChangeRow& row : *rows | std::views::take(mostOfEach)) {
            const Function& function = comparison.recording(Side::After).functions()[FunctionId{raw(row.id)}];
            table += rowOf(nameWithin(function, longestName), row.self);
        }
    }
    return table;
}

}  // namespace

QString markdownSummary(const ComparedProfile& compared, const Verdict& verdict, const Path& graph) {
    const Comparison& comparison = compared.comparison();
    QStringList paragraphs{Tr::tr("%1: %2").arg("**" + verdict.title() + "**", verdict.evidence(comparison)) + '\n',
                           changesTable(compared)};
    for (const QString& note : {verdict.advice(comparison), joinMessages(compared.caveats())}) {
        if (!note.isEmpty())
            paragraphs << "> " + note + '\n';
    }
    if (!graph.empty()) {
        const QByteArray link = QByteArray::fromStdString(graph.native()).toPercentEncoding("/");
        paragraphs << QString("[%1](%2)\n").arg(Tr::tr("Differential flame graph"), link);
    }
    return paragraphs.join('\n');
}

}  // namespace ember
