#include "core/formats/perf_stat/metric_heading.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr auto knownNames =
    R"((?:%|percent of \w+)\s+\w+|(?:stalled cycles|insns?) per (?:cycle|insn)|CPUs utilized|GHz(?:  \w+_\w+)?|)"
    R"((?:(?<!\S)\S++ )?of all \S+(?: cache)?(?: accesses| hits| refs)?|(?:(?<!\S)\S++ )?(?:front|back)end +cycles idle|)"
    R"((?i:retiring|bad speculation|(?:frontend|backend|memory|core) bound|(?:heavy|light) operations|)"
    R"(branch mispredict|machine clears|fetch (?:latency|bandwidth)))";

}  // namespace

QList<MetricColumn> metricColumnsOf(const QString& line) {
    static const QRegularExpression name(QString(knownNames) + R"(|\S+  \w+_\w+|[^\s#]\S*)");
    QList<MetricColumn> columns;
    for (const QRegularExpressionMatch& match : name.globalMatch(line)) {
        if (match.captured() == "time")  // ignores any mark before it
            columns.clear();
        else if (!columns.isEmpty() || !namesContextColumn(match.captured()))
            columns.push_back({match.captured(), match.capturedEnd()});
    }
    return columns;
}

bool namesMetrics(const QString& line) {
    static const QRegularExpression known(QString(knownNames) + R"(|\btma_\w+)");
    static const QRegularExpression value(R"((^|[\s,;])(-?\d|-?nan\b|<not ))");
    return !line.contains(value) && line.contains(known);
}

bool namesContextColumn(const QString& word) {
    static const QStringList words{"time",   "cpu",  "CPU",   "cpus",    "ctrs",     "core",  "die",
                                   "socket", "node", "cache", "cluster", "comm-pid", "cgroup"};
    return words.contains(word);
}

}  // namespace ember
