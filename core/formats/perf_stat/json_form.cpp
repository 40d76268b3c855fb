#include "core/formats/perf_stat/forms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ember {
namespace {

using Members = QList<std::pair<QString, QString>>;

// Under a locale with a decimal comma perf's lines are not JSON, so no JSON library reads them.
Members membersOf(const QString& line) {
    static const QRegularExpression member(
        QString(R"re("([^"]*)"\s*:\s*(?:"((?:[^"\\]|\\.)*)"|(%1)))re").arg(Numbers::decimal));
    Members members;
    const qsizetype start = line.lastIndexOf("{\"");  // the program's output may precede it
    if (start < 0 || line.lastIndexOf('}') < start)
        return members;
    for (const QRegularExpressionMatch& match : member.globalMatch(line, start)) {
        QString value = match.captured(2) + match.captured(3);
        if (value.contains('\\'))
            value = QJsonDocument::fromJson(("[\"" + value + "\"]").toUtf8())[0].toString(value);
        members.emplaceBack(match.captured(1), value);
    }
    return members;
}

bool isScopeKey(const QString& key) {
    static const QStringList keys{"cpu", "core", "die", "socket", "node", "cache", "cluster", "thread"};
    return keys.contains(key);
}

class JsonReader : public FormReader {
public:
    JsonReader(RunBuilder& builder, bool hasCounters) : FormReader(builder), m_hasCounters(hasCounters) {}

    bool take(const QString& line, qsizetype /*index*/) override {
        const Members members = membersOf(line);
        const QHash<QString, QString> values(members.begin(), members.end());
        CountContext context;
        for (const auto& [key, value] : members) {
            if (key == "interval")
                context.time = value.toDouble();
            else if (isScopeKey(key))
                context.scope = key == "cpu" ? "CPU" + value : value;
        }
        if (values.contains("counter-value")) {
            if (!takeCounter(values, context))
                return false;
        } else if (values.contains("metricgroup")) {
            builder().addLabel(values["metricgroup"], context);
        } else if (!values.contains("metric-value")) {
            return line == "{}" || takeMetricsOnly(members, context);
        } else {
            builder().continueAt(context);
        }
        builder().addMetric(values["metric-value"], values["metric-unit"]);
        return true;
    }

private:
    bool takeCounter(const QHash<QString, QString>& values, const CountContext& context) {
        Numbers& numbers = builder().numbers();
        return values.contains("event") &&
               builder().addCounter({.event = values["event"],
                                     .unit = values["unit"],
                                     .runningPercent = numbers.readDecimal(values["pcnt-running"]).value_or(100),
                                     .variationPercent = numbers.readDecimal(values["variance"]),
                                     .context = context},
                                    values["counter-value"], values["cgroup"]);
    }

    bool takeMetricsOnly(const Members& members, CountContext context) {
        if (members.isEmpty() || m_hasCounters)
            return false;  // the program's own JSON
        Members cells;
        for (const auto& [key, value] : members) {
            if (key == "cgroup")
                context.scope = (context.scope + ' ' + value).trimmed();
            else if (!isScopeKey(key) && key != "interval" && key != "aggregate-number" && key != "counters")
                cells.emplaceBack(value, key);
        }
        builder().addMetrics(context, cells);
        return true;
    }

    bool m_hasCounters;
};

}  // namespace

std::unique_ptr<FormReader> makeJsonReader(const QStringList& lines, RunBuilder& builder) {
    static const QRegularExpression perfsKey(
        R"re("(counter-value|metric-value|GHz|insn per cycle|%\s+\w+|percent of slots\s+\w+|retiring)"\s*:)re");
    const bool isJson = std::ranges::any_of(lines, [](const QString& line) { return line.contains(perfsKey); });
    return isJson ? std::make_unique<JsonReader>(builder, !lines.filter("\"counter-value\"").isEmpty()) : nullptr;
}

}  // namespace ember
