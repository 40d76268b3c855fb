// The line of names above the numbers of `--metric-only`.
#pragma once

#include <QStringList>

namespace ember {

struct MetricColumn {
    QString words;
    qsizetype end = 0;  // in the line; names and cells are right-aligned
};

// Names contain spaces and may be only one space apart, so multi-word names must come from a list.
QList<MetricColumn> metricColumnsOf(const QString& line);

bool namesMetrics(const QString& line);        // it has a name that only perf would print
bool namesContextColumn(const QString& word);  // `time`, `core`, `cpus` and the like

}  // namespace ember
