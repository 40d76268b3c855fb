#include "core/features/source/annotation_report.h"

#include "core/features/source/code_text.h"
#include "core/query/sampling_error.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <ranges>

namespace ember {
namespace {

// A cost with its line or row number.
using NumberedCost = std::pair<std::uint32_t, const CodeCost*>;

// The lines that have code, and those between them, except for gaps too long to be part of the function.
std::vector<NumberedCost> extentOf(const AnnotatedFile& file) {
    constexpr std::uint32_t longestGap = 40;
    static const CodeCost none;
    std::vector<NumberedCost> lines;
    for (const auto& [number, cost] : file.lines) {
        while (!lines.empty() && number - lines.back().first > 1 && number - lines.back().first <= longestGap)
            lines.emplace_back(lines.back().first + 1, &none);
        lines.emplace_back(number, &cost);
    }
    return lines;
}

std::vector<NumberedCost> aroundCosts(const std::vector<NumberedCost>& rows, std::optional<std::size_t> context) {
    std::vector<NumberedCost> kept;
    std::size_t next = 0;
    for (std::size_t index = 0; context && index < rows.size(); ++index) {
        if (rows[index].second->byEvent.empty())
            continue;
        next = std::max(next, index - std::min(index, *context));
        for (; next < rows.size() && next <= index + *context; ++next)
            kept.push_back(rows[next]);
    }
    return context ? kept : rows;
}

// A listing's cost columns, followed by the columns given in `rest`. Costs of zero are blank.
class Listing {
public:
    Listing(const AnnotationReport& report, std::vector<TextColumn> rest) : m_report(report) {
        for (const EventId event : report.annotation.events) {
            const QString prefix = m_columns.empty() ? "" : eventTitle(report.recording, event) + ": ";
            for (const QString& title : {Tr::tr("Self"), Tr::tr("Total")})
                m_columns.insert(m_columns.end(), {{prefix + title, Alignment::Right}, {"%", Alignment::Right}});
        }
        std::ranges::move(rest, std::back_inserter(m_columns));
    }

    void add(const CodeCost& cost, const QStringList& rest) {
        QStringList cells;
        for (std::size_t column = 0; column < m_report.annotation.events.size(); ++column) {
            const Event& event = m_report.recording.events()[m_report.annotation.events[column]];
            for (const Weight weight : {cost.in(column).self, cost.in(column).total}) {
                cells << (weight == 0 ? "" : formatMarkedWeight(event, weight))
                      << (weight == 0 ? "" : formatPercent(weight, m_report.annotation.whole.in(column).total));
            }
        }
        cells += rest;
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            m_columns[column].cells.append(cells.value(qsizetype(column)));
    }

    QString text() && { return layOutColumns(std::move(m_columns)); }

private:
    const AnnotationReport& m_report;
    std::vector<TextColumn> m_columns;
};

DataTable tableWithCosts(const AnnotationReport& report, std::vector<std::string> keys) {
    keys.insert(keys.end(), {"self", "total", "samples"});
    for (const EventId event : report.annotation.events | std::views::drop(1)) {
        const std::string& name = report.recording.events()[event].name;
        keys.insert(keys.end(), {"self:" + name, "total:" + name});
    }
    if (isEstimated(report.recording.events()[report.annotation.events.front()]))
        keys.insert(keys.end(), {"error", "total_error"});
    return {std::move(keys), {}};
}

void addRow(const AnnotationReport& report, DataTable& table, std::vector<Value> values, const CodeCost& cost) {
    values.insert(values.end(), {cost.in(0).self, cost.in(0).total, cost.in(0).samples});
    for (std::size_t column = 1; column < report.annotation.events.size(); ++column)
        values.insert(values.end(), {cost.in(column).self, cost.in(column).total});
    if (const Event& event = report.recording.events()[report.annotation.events.front()]; isEstimated(event)) {
        const Cost variance = report.annotation.varianceOf(cost);
        values.insert(values.end(), {errorOf(event, {cost.in(0).self, variance.self}),
                                     errorOf(event, {cost.in(0).total, variance.total})});
    }
    table.rows.push_back(std::move(values));
}

QString calleesText(const AnnotationReport& report, const CodeCost& cost) {
    const Event& event = report.recording.events()[report.annotation.events.front()];
    QStringList calls;
    for (const auto& [callee, weight] : notableCallees(cost))
        calls << nameWithin(report.recording.functions()[callee].name, remarkNameLength) + ' ' +
                     formatMarkedWeight(event, weight);
    return calls.isEmpty() ? QString() : "  → " + calls.join(", ");
}

// A bar for each loop around the row, and the direction of its jump.
QString flowMarks(const Annotation& annotation, std::uint32_t index) {
    constexpr int deepest = 4;
    const std::optional<std::uint32_t> target = annotation.assembly.rows[index].targetRow;
    const QString bars(std::min(annotation.jumps.loopDepth(index), deepest), u'│');
    return target ? bars + (*target <= index ? u'↑' : u'↓') : bars;
}

}  // namespace

DataTable AnnotationReport::files() const {
    static constexpr std::array statusWords{"found", "recorded", "differs", "newer", "missing", "refused"};
    DataTable table = tableWithCosts(*this, {"file", "path", "status"});
    for (const AnnotatedFile& file : annotation.files)
        addRow(*this, table,
               {file.file.path, textOrNull(file.text.path), std::string(statusWords.at(raw(file.text.status)))},
               file.cost);
    return table;
}

DataTable AnnotationReport::lines() const {
    DataTable table = tableWithCosts(*this, {"file", "line", "text"});
    for (const AnnotatedFile& file : annotation.files) {
        for (const auto& [number, cost] : extentOf(file)) {
            const bool hasText = number <= file.text.lines.size();
            addRow(
                *this, table,
                {file.file.path, std::uint64_t{number}, hasText ? file.text.lines[number - 1].toStdString() : Value()},
                *cost);
        }
    }
    return table;
}

DataTable AnnotationReport::calls() const {
    DataTable table{{"file", "line", "name", "module", "total"}, {}};
    for (const AnnotatedFile& file : annotation.files) {
        for (const auto& [number, cost] : file.lines) {
            for (const auto& [callee, weight] : cost.callees) {
                table.rows.push_back({file.file.path, std::uint64_t{number}, recording.functions()[callee].name,
                                      std::string(recording.moduleOf(callee).name()), weight});
            }
        }
    }
    return table;
}

DataTable AnnotationReport::instructions() const {
    const Assembly& assembly = annotation.assembly;
    DataTable table = tableWithCosts(*this, {"address", "text", "in", "cold", "file", "line", "inline_chain", "target",
                                             "target_name", "loop_depth", "taken", "mispredicted"});
    for (std::uint32_t index = 0; index < assembly.rows.size(); ++index) {
        const AssemblyRow& row = assembly.rows[index];
        const FileLine line = row.ownLine();
        const auto ifCounted = [&](std::uint64_t count) { return assembly.hasBranchCounts ? Value(count) : Value(); };
        addRow(*this, table,
               {formatAddress(row.address).toStdString(), row.text, assembly.parts[row.part].name,
                assembly.parts[row.part].isCold, textOrNull(assembly.files[line.file].path),
                line.number > 0 ? Value(std::uint64_t{line.number}) : Value(),
                inlineChainOf(assembly, row).join(" > ").toStdString(),
                row.target ? formatAddress(*row.target).toStdString() : Value(), textOrNull(row.targetName),
                std::int64_t{annotation.jumps.loopDepth(index)}, ifCounted(row.taken), ifCounted(row.mispredicted)},
               row.cost);
        table.rows.back().push_back(textOrNull(row.variable));
    }
    table.keys.emplace_back("variable");  // after the costs, whose columns are released
    return table;
}

QString AnnotationReport::sourceText(const AnnotatedFile& file, const Style& style) const {
    Listing listing(*this, {{Tr::tr("Line"), Alignment::Right}, {}});
    std::optional<std::uint32_t> last;
    // Where no cost has a line, as with a perf map, the start of the function is still shown.
    const bool showsAll = annotation.files.size() == 1 && file.cost.byEvent.empty() && file.lines.size() == 1;
    for (const auto& [number, cost] : aroundCosts(extentOf(file), showsAll ? std::nullopt : style.context)) {
        if (last && number != *last + 1)
            listing.add({}, {"⋯"});
        const QString text = displayedSource(file.text.lines.value(number - 1));
        listing.add(*cost, {QString::number(number), text + calleesText(*this, *cost)});
        last = number;
    }
    return std::move(listing).text();
}

QString AnnotationReport::assemblyText(const Style& style) const {
    const Assembly& assembly = annotation.assembly;
    std::vector<NumberedCost> rows;
    rows.reserve(assembly.rows.size());
    for (const AssemblyRow& row : assembly.rows)
        rows.emplace_back(rows.size(), &row.cost);
    Listing listing(*this, {{Tr::tr("Taken"), Alignment::Right},
                            {Tr::tr("Mispredicted"), Alignment::Right},
                            {Tr::tr("Address"), Alignment::Right},
                            {},
                            {Tr::tr("Instruction")},
                            {Tr::tr("Line")}});
    const auto blankOr = [](std::uint64_t count) { return count == 0 ? QString() : formatCount(count); };
    const AssemblyRow* last = nullptr;
    for (const auto& [index, cost] : aroundCosts(rows, style.context)) {
        const AssemblyRow& row = assembly.rows[index];
        if (const QString title = partTitle(assembly, row.part, style.nameLength);
            !title.isEmpty() && (!last || last->part != row.part))
            listing.add({}, {"", "", "", "", "# " + title});
        else if (last && (last + 1 != &row || row.followsGap))
            listing.add({}, {"", "", "⋯"});
        const QString callees = row.targetName.empty() ? calleesText(*this, *cost) : QString();
        listing.add(*cost, {blankOr(row.taken), blankOr(row.mispredicted), formatAddress(row.address),
                            flowMarks(annotation, index), instructionText(row, style.nameLength) + callees,
                            originOf(assembly, row)});
        last = &row;
    }
    return std::move(listing).text();
}

}  // namespace ember
