#include "app/cli/count_output.h"

#include "app/cli/terminal.h"
#include "core/features/counters/count_report.h"
#include "core/features/counters/statistics.h"
#include "core/formats/perf_stat/count_export.h"
#include "core/formats/perf_stat/stat_reader.h"
#include "core/table/plain_text.h"
#include "core/table/tables.h"
#include "core/table/units.h"

namespace ember {
namespace {

QString tableOf(Quantity::Kind kind, const std::vector<CountRow>& rows, bool isComparison) {
    using enum Alignment;
    using Cell = QString CountRow::*;
    const std::initializer_list<std::tuple<QString, Alignment, Cell>> parts{
        {titleOf(kind), Left, &CountRow::title},
        {Tr::tr("Scope"), Left, &CountRow::scope},
        {Tr::tr("Before"), Right, &CountRow::before},
        {isComparison ? Tr::tr("After") : QString(), Right, &CountRow::value},
        {Tr::tr("Change"), Right, &CountRow::change},
        {Tr::tr("99% interval"), Right, &CountRow::interval},
        {{}, Right, &CountRow::spread},
        {Tr::tr("Per CPU second"), Right, &CountRow::rate},
        {{}, Left, &CountRow::note}};
    std::vector<TextColumn> columns;
    for (const auto& [title, alignment, cell] : parts) {
        TextColumn& column = columns.emplace_back(TextColumn{title, alignment});
        for (const CountRow& row : rows) {
            if (row.kind == kind)
                column.cells << row.*cell;
        }
    }
    return columns.front().cells.isEmpty() ? QString() : layOutColumns(columns);
}

QString treeOf(const Breakdown& breakdown) {
    const std::vector<const TopDownNode*> path = breakdown.bottleneck();
    TextColumn names{
        (titleOf(Quantity::Kind::Node) + ' ' + breakdown.context.scope + ' ' + breakdown.coreType).simplified()};
    TextColumn shares{.alignment = Alignment::Right};
    TextColumn marks;
    TextColumn keys;
    for (const auto& [node, share] : breakdown.shares) {
        names.cells << QString(2 * (node->level - 1), ' ') + node->title.in();
        shares.cells << formatShare(share);
        marks.cells << (std::ranges::count(path, node) > 0 ? "◀" : "");
        keys.cells << node->name;
    }
    QString text = layOutColumns({names, shares, marks, keys}) + verdictOf(breakdown) + '\n';
    if (!path.empty())
        text += path.back()->meaning.in() + '\n' + path.back()->advice.in() + '\n';
    return text;
}

QString textOf(const Counts& counts, const Counts* baseline) {
    using enum Quantity::Kind;
    const std::vector<CountRow> rows = countRowsOf(counts, baseline);
    QStringList parts{headlineOf(counts) + '\n'};
    for (const Quantity::Kind kind : {Counter, Time, Figure, Metric, Node})
        parts << (kind != Node || baseline ? tableOf(kind, rows, baseline) : QString());
    for (const Breakdown& breakdown : topDownOf(totalsOf(counts)).breakdowns)
        parts << treeOf(breakdown);
    parts.removeAll(QString());
    return parts.join('\n');
}

}  // namespace

std::vector<Option> CountOutput::options() {
    return {tableFormatOption(m_format),
            {"-o,--output", "FILE", Tr::tr("Write the results to FILE"), takeText(m_output)},
            {"--baseline", "FILE", Tr::tr("Compare with a baseline run, saved as JSON or as perf stat output"),
             takeText(m_baselinePath)}};
}

void CountOutput::prepare(OutputOptions options) {
    if (!m_baselinePath.empty()) {
        options.sources.push_back(m_baselinePath);
        m_baseline = openCounts(m_baselinePath, {}).back();
    }
    m_file.emplace(m_output, std::move(options));
}

// The widths are fixed, since the next interval's are not known.
QString CountOutput::newIntervalsText(const Counts& counts) {
    Counts recent = counts;
    if (!m_printedUntil.empty()) {
        const double known = std::ranges::min(m_printedUntil | std::views::values);
        std::erase_if(recent.counters, [known](const Counter& counter) { return counter.context.time < known; });
        std::erase_if(recent.metrics, [known](const Metric& metric) { return metric.context.time < known; });
    }
    std::vector<Quantity> fresh = intervalQuantitiesOf(recent);
    std::erase_if(fresh, [&](const Quantity& quantity) {
        return m_printedUntil.contains(quantity.scope) && *quantity.time <= m_printedUntil[quantity.scope];
    });
    std::ranges::stable_sort(fresh, {},
                             [](const Quantity& quantity) { return std::pair(quantity.time, !quantity.counter); });
    QString text;
    for (const Quantity& quantity : fresh) {
        m_printedUntil[quantity.scope] = *quantity.time;
        text += formatDecimal(*quantity.time, counts.leader.isEmpty() ? 3 : 6).rightJustified(10) + " s" +
                formatValue(quantity).rightJustified(22) + "  " +
                (titleOf(quantity) + "  " + printable(quantity.scope)).trimmed() + '\n';
    }
    return text;
}

void CountOutput::printNewIntervals(const Counts& counts) {
    if (!isMachineReadable() && m_output == "-")
        printResult(newIntervalsText(counts));
}

void CountOutput::write(const std::string& text) {
    m_file->append(text);
    m_file->commit();
}

void CountOutput::print(const std::vector<Counts>& runs) {
    const Counts* baseline = m_baseline ? &*m_baseline : nullptr;
    if (isMachineReadable()) {
        write((m_format == TableFormat::Json ? countsAsJson : countsAsCsv)(runs, baseline));
    } else {
        QStringList texts;
        for (const Counts& run : runs) {
            texts << newIntervalsText(run) + (hasIntervals(run) ? "\n" : "") + textOf(run, baseline);
            m_printedUntil.clear();
        }
        write(texts.join('\n').toStdString());
    }
    QStringList cautions;
    for (const Counts& run : runs) {
        for (const Diagnostic& caution : cautionsOn(run))
            cautions << caution.message();
    }
    cautions.removeDuplicates();
    std::ranges::for_each(cautions, printWarning);
}

}  // namespace ember
