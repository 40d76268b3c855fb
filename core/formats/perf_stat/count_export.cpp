#include "core/formats/perf_stat/count_export.h"

#include "core/features/counters/breakdown.h"
#include "core/features/counters/comparison.h"
#include "core/features/counters/counter_name.h"
#include "core/features/counters/figures.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace ember {
namespace {

constexpr std::array statusWords{"counted", "not counted", "not supported"};

Value amountOf(std::optional<Amount> amount) {
    if (!amount)
        return {};
    const bool isWhole = *amount >= 0 && *amount <= Amount(UINT64_MAX) && *amount == std::floor(*amount);
    return isWhole ? Value(std::uint64_t(*amount)) : Value(double(*amount));
}

std::vector<std::string> textsOf(const QStringList& list) {
    std::vector<std::string> texts;
    std::ranges::transform(list, std::back_inserter(texts), &QString::toStdString);
    return texts;
}

class Tables {
public:
    explicit Tables(std::span<const Counts> all) {
        for (const Counts& counts : all) {
            addRun(counts);
            ++m_run;
        }
    }

    DataTable runs{{"subject", "repeats", "elapsed_seconds", "elapsed_variation_percent", "user_seconds",
                    "system_seconds", "leader", "cpu_families", "arm"}};
    DataTable counters =
        withContext({"event", "value", "unit", "status", "running_percent", "variation_percent", "user_mode_only"});
    DataTable metrics = withContext({"name", "value", "unit"});
    DataTable figures = withContext({"name", "value", "unit", "modifiers", "estimate"});
    DataTable topDown =
        withContext({"name", "level", "parent", "percent", "printed", "estimate", "matters", "bottleneck"});
    QStringList warnings;

private:
    static DataTable withContext(std::vector<std::string> keys) {
        keys.insert(keys.end(), {"time", "scope", "core_type", "run"});
        return {keys, {}};
    }

    void add(DataTable& table, std::vector<Value> row, const CountContext& context,
             const QString& coreType = {}) const {
        row.insert(row.end(), {amountOf(context.time), textOrNull(scopeOrCoreType(context, coreType)),
                               textOrNull(coreType), m_run});
        table.rows.push_back(std::move(row));
    }

    void addRun(const Counts& counts) {
        runs.rows.push_back({textOrNull(counts.subject), std::int64_t{counts.runs}, amountOf(counts.elapsedSeconds),
                             amountOf(counts.elapsedVariationPercent), amountOf(counts.userSeconds),
                             amountOf(counts.systemSeconds), textOrNull(counts.leader), textsOf(counts.families),
                             counts.isArm ? Value(*counts.isArm) : Value()});
        warnings << counts.warnings;
        warnings.removeDuplicates();
        for (const Counter& counter : counts.counters) {
            add(counters,
                {counter.event.toStdString(), counter.isCounted() ? amountOf(counter.value) : Value(),
                 counter.unit.toStdString(), std::string(statusWords.at(raw(counter.status))), counter.runningPercent,
                 amountOf(counter.variationPercent), CounterName::of(counter.event).modifiers == "u"},
                counter.context);
        }
        for (const Metric& metric : counts.metrics)
            add(metrics, {metric.name.toStdString(), metric.value, metric.unit.toStdString()}, metric.context,
                metric.coreType);
        const std::vector<FigureValue> values = figuresOf(counts);
        addMissingIpc(counts, values);
        for (const FigureValue& value : values) {
            add(figures,
                {std::string(value.figure->key), value.result.value, std::string(value.figure->unit),
                 value.modifiers.toStdString(), value.result.isEstimate},
                value.context, value.coreType);
        }
        for (const Breakdown& breakdown : topDownOf(counts).breakdowns)
            addBreakdown(breakdown);
    }

    // perf prints IPC only for the generic events, not for Arm's names of them.
    void addMissingIpc(const Counts& counts, const std::vector<FigureValue>& values) {
        const Figure& ipc = *std::ranges::find(allFigures(), std::string_view("ipc"), &Figure::key);
        const QRegularExpression printedAs(ipc.printedAs);
        if (std::ranges::any_of(counts.metrics, [&](const Metric& metric) { return metric.name.contains(printedAs); }))
            return;
        for (const FigureValue& value : values) {
            if (value.figure == &ipc)
                add(metrics, {std::string("insn per cycle"), value.result.value, std::string()}, value.context,
                    value.coreType);
        }
    }

    void addBreakdown(const Breakdown& breakdown) {
        const std::vector<const TopDownNode*> path = breakdown.bottleneck();
        for (const auto& [node, share] : breakdown.shares) {
            add(topDown,
                {node->name.toStdString(), std::int64_t{node->level},
                 textOrNull(node->parent ? node->parent->name : ""), share.percent, share.isPrinted, share.isEstimate,
                 breakdown.matters(*node), std::ranges::count(path, node) > 0},
                breakdown.context, breakdown.coreType);
        }
    }

    std::int64_t m_run = 0;
};

DataTable changeTable(const Counts& before, const Counts& after) {
    constexpr std::array kinds{"time", "figure", "metric", "topdown", "counter"};
    DataTable table{{"kind", "name", "scope", "unit", "before", "after", "change_percent", "significant",
                     "change_low_percent", "change_high_percent"}};
    for (const Change& change : changesBetween(quantitiesOf(before), quantitiesOf(after))) {
        const Quantity& either = change.either();
        const std::optional<bool> isSignificant = change.isSignificant();
        const auto boundOf = [growth = change.growth()](double Interval::* end) {
            return growth && std::isfinite(*growth.*end) ? Value(100 * *growth.*end) : Value();
        };
        table.rows.push_back(
            {std::string(kinds.at(raw(either.kind))), either.key.toStdString(), textOrNull(either.scope),
             either.unit.toStdString(), amountOf(change.before ? change.before->value : std::nullopt),
             amountOf(change.after ? change.after->value : std::nullopt), amountOf(change.percent()),
             isSignificant ? Value(*isSignificant) : Value(), boundOf(&Interval::low), boundOf(&Interval::high)});
    }
    return table;
}

// Appends to the single CSV table, which has the columns that all parts share.
void appendTo(DataTable& whole, const char* kind, const DataTable& part, const char* nameKey, const char* valueKey) {
    for (const std::vector<Value>& row : part.rows) {
        std::vector<Value>& cells = whole.rows.emplace_back(whole.keys.size());
        cells[0] = std::string(kind);
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::string key = part.keys[column];
            if (key == nameKey || key == valueKey)
                key = key == nameKey ? "name" : "value";
            if (const auto found = std::ranges::find(whole.keys, key); found != whole.keys.end())
                cells[found - whole.keys.begin()] = row[column];
        }
    }
}

}  // namespace

std::string countsAsJson(std::span<const Counts> runs, const Counts* baseline) {
    const Tables tables(runs);
    JsonWriter json;
    json.add("runs", tables.runs).add("counters", tables.counters).add("metrics", tables.metrics);
    json.add("figures", tables.figures).add("topdown", tables.topDown);
    if (baseline)
        json.add("changes", changeTable(*baseline, runs.back()));
    return json.add("warnings", textsOf(tables.warnings)).text();
}

std::string countsAsCsv(std::span<const Counts> runs, const Counts* baseline) {
    if (baseline)
        return toCsv(changeTable(*baseline, runs.back()));
    const Tables tables(runs);
    DataTable whole{
        {"kind", "name", "value", "unit", "status", "running_percent", "variation_percent", "time", "scope", "run"}};
    appendTo(whole, "counter", tables.counters, "event", "value");
    appendTo(whole, "metric", tables.metrics, "name", "value");
    appendTo(whole, "figure", tables.figures, "name", "value");
    appendTo(whole, "topdown", tables.topDown, "name", "percent");
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (runs[run].elapsedSeconds)
            whole.rows.push_back({std::string("time"),
                                  std::string("elapsed"),
                                  *runs[run].elapsedSeconds,
                                  std::string("s"),
                                  {},
                                  {},
                                  amountOf(runs[run].elapsedVariationPercent),
                                  {},
                                  {},
                                  std::uint64_t{run}});
    }
    return toCsv(whole);
}

std::optional<std::vector<Counts>> readExportedCounts(const QString& text) {
    const QJsonDocument json =
        text.trimmed().startsWith('{') ? QJsonDocument::fromJson(text.toUtf8()) : QJsonDocument();
    if (json["runs"].toArray().isEmpty() || !json["counters"].isArray())
        return std::nullopt;
    const auto number = [](const QJsonValue& value) {
        return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
    };
    const auto contextOf = [&](const QJsonValue& row) {
        return CountContext{number(row["time"]),
                            row["scope"] == row["core_type"] ? QString() : row["scope"].toString()};
    };
    std::vector<Counts> runs;
    for (const QJsonValue run : json["runs"].toArray()) {
        runs.push_back({.subject = run["subject"].toString(),
                        .runs = run["repeats"].toInt(1),
                        .elapsedSeconds = number(run["elapsed_seconds"]),
                        .elapsedVariationPercent = number(run["elapsed_variation_percent"]),
                        .userSeconds = number(run["user_seconds"]),
                        .systemSeconds = number(run["system_seconds"]),
                        .leader = run["leader"].toString(),
                        .families = run["cpu_families"].toVariant().toStringList(),
                        .isArm = run["arm"].isBool() ? std::optional(run["arm"].toBool()) : std::nullopt});
    }
    const auto runOf = [&](const QJsonValue& row) -> Counts& {
        return runs[std::clamp(row["run"].toInt(), 0, int(runs.size()) - 1)];
    };
    for (const QJsonValue row : json["counters"].toArray()) {
        const QJsonValue value = row["value"];
        const bool isSupported = row["status"] != statusWords[raw(Counter::Status::NotSupported)];
        const Counter::Status lack = isSupported ? Counter::Status::NotCounted : Counter::Status::NotSupported;
        runOf(row).counters.push_back({.event = row["event"].toString(),
                                       .value = value.toInteger() > 0 ? Amount(value.toInteger()) : value.toDouble(),
                                       .unit = row["unit"].toString(),
                                       .status = value.isDouble() ? Counter::Status::Counted : lack,
                                       .runningPercent = row["running_percent"].toDouble(100),
                                       .variationPercent = number(row["variation_percent"]),
                                       .context = contextOf(row)});
    }
    for (const QJsonValue row : json["metrics"].toArray())
        runOf(row).metrics.push_back({row["name"].toString("?"), row["value"].toDouble(), row["unit"].toString(),
                                      contextOf(row), row["core_type"].toString()});
    for (Counts& counts : runs)
        counts.warnings = json["warnings"].toVariant().toStringList();
    return runs;
}

}  // namespace ember
