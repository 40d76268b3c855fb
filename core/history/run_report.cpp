#include "core/history/run_report.h"

#include "core/features/compare/change_text.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

namespace ember {
namespace {

RunSummary summaryOf(const Run& run) {
    return run.summary.value_or(RunSummary());
}

void addTime(ColumnTable& table, const char* key, const QString& title, const Getter<std::optional<Nanoseconds>>& get) {
    table.number(
             key, title, [get](std::size_t entry) { return get(entry).value_or(0); }, formatDuration)
        .withValue(get)
        .blankUnless([get](std::size_t entry) { return get(entry).has_value(); });
}

void addOptionalNumber(ColumnTable& table, const char* key, const QString& title,
                       const std::vector<std::optional<double>>& values, const std::function<QString(double)>& format) {
    const auto textOf = [=](std::size_t entry) {
        return values[entry] ? format(values[entry].value_or(0)) : QString();
    };
    table.label(key, title, textOf).withValue([values](std::size_t entry) { return values[entry]; }).alignment =
        Alignment::Right;
}

}  // namespace

std::optional<double> growthSincePinned(const Run& run, std::span<const Run> runs) {
    const Run* pinned = pinnedRunFor(run, runs);
    if (!pinned || run.isPinned)
        return std::nullopt;
    for (const auto time : {&RunSummary::cpu, &RunSummary::elapsed}) {
        const std::optional<Nanoseconds> before = summaryOf(*pinned).*time;
        const std::optional<Nanoseconds> after = summaryOf(run).*time;
        if (before && after && *before > 0)
            return shareOf(*after, *before) - 1;
    }
    return std::nullopt;
}

Trend Trend::of(std::span<const Run> runs, const std::optional<TrackedFunction>& function) {
    if (!function || runs.empty()) {
        return {{.name = "cpu-clock", .unit = Unit::Time},
                mapped(runs, [](const Run& run) { return std::optional<double>(summaryOf(run).cpu); })};
    }
    const RunSummary newest = summaryOf(*std::ranges::max_element(runs, {}, &Run::time));
    return {{.name = newest.event, .unit = newest.unit}, mapped(runs, [&](const Run& run) {
                return summaryOf(run).event == newest.event ? storedCostOf(run.path, *function) : std::nullopt;
            })};
}

ColumnTable runTable(std::vector<Run> runs, const std::optional<TrackedFunction>& function) {
    const auto growth = mapped(runs, [&](const Run& run) {
        const std::optional<double> fraction = growthSincePinned(run, runs);
        return fraction ? std::optional(100 * *fraction) : std::nullopt;
    });
    const Trend trend = Trend::of(runs, function);
    ColumnTable table;
    const auto of = table.setRows(std::move(runs));
    const auto addText = [&](const char* key, const QString& title, const Getter<QString>& get) {
        table.label(key, title, [get](std::size_t entry) { return printable(get(entry)); })
            .withValue([get](std::size_t entry) { return textOrNull(get(entry)); });
    };
    addText("run", Tr::tr("Run"), [](std::size_t entry) { return '@' + QString::number(entry + 1); });
    table.label("time", Tr::tr("Recorded"), of([](const Run& run) { return run.time.toString("yyyy-MM-dd HH:mm:ss"); }))
        .withValue(of([](const Run& run) { return run.time.toUTC().toString(Qt::ISODate); }));
    addTime(table, "elapsed_ns", Tr::tr("Elapsed time"), of(summaryOf, &RunSummary::elapsed));
    addTime(table, "cpu_ns", Tr::tr("CPU time"), of(summaryOf, &RunSummary::cpu));
    table.label("pinned", {}, of([](const Run& run) { return run.isPinned ? Tr::tr("baseline") : QString(); }))
        .withValue(of(&Run::isPinned));
    table
        .label("interrupted", {},
               of([](const Run& run) { return run.isInterrupted() ? Tr::tr("Interrupted") : QString(); }))
        .withValue(of(&Run::isInterrupted));
    addOptionalNumber(table, "change_percent", Tr::tr("Change"), growth,
                      [](double percent) { return formatGrowth(percent / 100); });
    if (function)
        addOptionalNumber(table, "function_total", printable(function->name), trend.values,
                          [event = trend.event](double cost) { return formatMean(event, cost); });
    table.number("bytes", Tr::tr("Size"), of(&Run::size), formatBytes);
    table.field("repeats", of(summaryOf, &RunSummary::repeats));
    addText("commit", Tr::tr("Commit"), of(&Run::commit));
    addText("command", Tr::tr("Command"), of(summaryOf, &RunSummary::command));
    addText("note", Tr::tr("Note"), of(&Run::note));
    table.field("path", of([](const Run& run) { return run.recording.native(); }));
    return table;
}

QString describeHistory(std::span<const Run> runs) {
    return Tr::tr("%Ln recorded run(s), %1", nullptr, int(runs.size())).arg(formatBytes(totalSizeOf(runs)));
}

}  // namespace ember
