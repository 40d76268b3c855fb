// The line of names above the numbers of `--metric-only`.
#pragma once

#include <QStringList>

namespace ember {

struct MetricColumn {
    QString words;
    qsizetype end = 0;  // in the line; names and cells are aligned to the right
};

// Names hold spaces and may be one space apart, so those of several words have to be known.
QList<MetricColumn> metricColumnsOf(const QString& line);

bool namesMetrics(const QString& line);      // it has a name that only perf would print
bool namesPlaceColumn(const QString& word);  // `time`, `core`, `cpus` and the like

}  // namespace ember
