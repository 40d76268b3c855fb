#pragma once

#include "core/capture/stat/counting.h"

namespace ember {

// Stands in for hardware counters, with a file of tests/machines. That has the machine's description, then for each
// run `$ ` with a part of perf's command and below it the output, and last `= ` with each bottleneck to be found.
class StoredMachine {
public:
    explicit StoredMachine(const QString& name);

    CountingMachine machine;
    QStringList bottlenecks;

    // Answers with the next run's output, or fails if the command is another.
    Counting::StartPass passes();
    qsizetype runsLeft() const { return m_runs.size(); }

private:
    QStringList m_runs;
};

// In the form of a stored machine's.
QStringList bottlenecksOf(const Counts& counts);

}  // namespace ember
