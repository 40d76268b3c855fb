#include "core/present/report.h"

#include "core/analysis/cost_table.h"
#include "core/analysis/transform.h"
#include "core/present/event_names.h"
#include "core/present/plain_text.h"
#include "core/present/short_names.h"
#include "core/present/units.h"

namespace ember {
namespace {

QString fittingName(const Function& function, qsizetype length) {
    if (length == 0 || std::ssize(function.name) <= length)
        return printable(function.name);
    const QStringList forms = shortNames(function.name);
    return *std::find_if(forms.begin(), forms.end() - 1, [&](const QString& form) { return form.size() <= length; });
}

std::vector<std::string> identityKeys(Grouping grouping) {
    if (grouping == Grouping::Function)
        return {"name", "signature", "module"};
    if (grouping == Grouping::Module)
        return {"name", "path"};
    return {"name", "pid", "tid"};
}

}  // namespace

Report::Report(Recording recording, const Filter& filter, Grouping grouping, std::size_t limit)
    : m_recording(std::move(recording)), m_event(filter.event), m_grouping(grouping) {
    const auto keep = [&](const auto& costRows) {
        for (const auto& row : costRows) {
            m_weight += row.self;
            m_samples += row.samples;
            if (limit == 0 || m_rows.size() < limit)
                m_rows.push_back({raw(row.id), row.self, row.total, row.samples});
        }
        m_omittedRows = costRows.size() - m_rows.size();
    };
    const CallTree tree = treeFor(m_recording, filter);
    const Selection selection = selectSamples(m_recording, filter, tree);
    if (grouping == Grouping::Thread) {
        keep(costByThread(m_recording, selection));
        return;
    }
    const Costs costs(tree, selection);
    if (grouping == Grouping::Function)
        keep(costByFunction(m_recording, selection, costs));
    else
        keep(costByModule(m_recording, selection, costs));
}

DataTable Report::data() const {
    DataTable table{identityKeys(m_grouping), {}};
    table.keys.insert(table.keys.end(), {"self", "total", "samples"});
    for (const Row& row : m_rows) {
        std::vector<Value>& values = table.rows.emplace_back(identityOf(row));
        for (const std::uint64_t cost : {row.self, row.total, row.samples})
            values.emplace_back(cost);
    }
    return table;
}

std::vector<Value> Report::identityOf(const Row& row) const {
    if (m_grouping == Grouping::Function) {
        const Function& function = m_recording.functions()[FunctionId{row.id}];
        return {function.name, function.fullName(), std::string(m_recording.modules()[function.module].name())};
    }
    if (m_grouping == Grouping::Module) {
        const Module& module = m_recording.modules()[ModuleId{row.id}];
        return {std::string(module.name()), module.path};
    }
    const Thread& thread = m_recording.threads()[ThreadId{row.id}];
    return {thread.name, std::int64_t{thread.pid}, std::int64_t{thread.tid}};
}

template <class Format>
TextColumn Report::column(const QString& title, Alignment alignment, Format format) const {
    TextColumn result{title, alignment, {}};
    std::ranges::transform(m_rows, std::back_inserter(result.cells), format);
    return result;
}

std::vector<TextColumn> Report::columns(const ReportStyle& style) const {
    const Event& event = m_recording.events()[m_event];
    std::vector<TextColumn> result;
    const auto addCost = [&](const QString& title, Weight Row::* cost) {
        result.push_back(
            column(title, Alignment::Right, [&](const Row& row) { return formatBareWeight(event, row.*cost); }));
        result.push_back(
            column("%", Alignment::Right, [&](const Row& row) { return formatPercent(row.*cost, m_weight); }));
    };
    addCost(Tr::tr("Self"), &Row::self);
    if (style.showsTotal && m_grouping != Grouping::Thread)  // a thread's total is its self
        addCost(Tr::tr("Total"), &Row::total);
    if (style.showsSamples)
        result.push_back(
            column(Tr::tr("Samples"), Alignment::Right, [](const Row& row) { return formatCount(row.samples); }));
    std::ranges::move(identityColumns(style), std::back_inserter(result));
    return result;
}

// The longest text comes last, where it pushes nothing aside.
std::vector<TextColumn> Report::identityColumns(const ReportStyle& style) const {
    using enum Alignment;
    if (m_grouping == Grouping::Function) {
        const auto function = [&](const Row& row) -> auto& { return m_recording.functions()[FunctionId{row.id}]; };
        return {column(Tr::tr("Module"), Left,
                       [&](const Row& row) { return moduleLabel(m_recording.moduleOf(FunctionId{row.id})); }),
                column(Tr::tr("Function"), Left,
                       [&](const Row& row) { return fittingName(function(row), style.nameLength); })};
    }
    if (m_grouping == Grouping::Module) {
        const auto module = [&](const Row& row) -> auto& { return m_recording.modules()[ModuleId{row.id}]; };
        return {column(Tr::tr("Module"), Left, [&](const Row& row) { return moduleLabel(module(row)); }),
                column(Tr::tr("Path"), Left, [&](const Row& row) { return printable(module(row).path); })};
    }
    const auto thread = [&](const Row& row) -> auto& { return m_recording.threads()[ThreadId{row.id}]; };
    return {column("PID", Right, [&](const Row& row) { return QString::number(thread(row).pid); }),
            column("TID", Right, [&](const Row& row) { return QString::number(thread(row).tid); }),
            column(Tr::tr("Thread"), Left, [&](const Row& row) { return printable(thread(row).name); })};
}

QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples) {
    if (recording.events()[event].unit == Unit::Samples)
        return formatSamples(samples);
    //: CPU time: 6.03 s in 24,113 samples
    return Tr::tr("%1: %2 in %3")
        .arg(eventTitle(recording, event), formatWeight(recording.events()[event], weight), formatSamples(samples));
}

}  // namespace ember
