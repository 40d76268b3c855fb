#pragma once

#include "core/formats/perf_stat/numbers.h"

#include <set>

class QRegularExpressionMatch;

namespace ember {

// Collects what the readers of the three forms find, line by line.
class RunBuilder {
public:
    // How perf names a core, die, socket, node, cache or cluster. The number of its CPUs follows.
    static constexpr auto aggregate = R"((?:S\d+(?:-[A-Z]+-?\d+)*|N\d+))";
    static constexpr auto time = R"(\d+\.\d{9})";

    explicit RunBuilder(Numbers& numbers) : m_numbers(numbers) {}

    // From the capture groups `time`, and `cpu`, `aggregate` or `task`.
    static CountContext contextOf(const QRegularExpressionMatch& match);

    void beginRun(const QString& subject);
    Counts& run() { return m_runs.back(); }
    Numbers& numbers() { return m_numbers; }

    // False if the value is not a number. Throws an Error if it is ambiguous.
    bool addCounter(Counter counter, const QString& value, const QString& cgroup = {});
    // A line such as `TopdownL1 (cpu_core)`: the metrics that follow belong to no counter.
    void addLabel(const QString& label, const CountContext& context);
    // For a line without a counter or label. It continues the row above, unless its context differs.
    void continueAt(const CountContext& context);
    // `words` are its unit and name.
    void addMetric(const QString& value, const QString& words);
    // A row of `--metric-only`, as the value and words of each cell.
    void addMetrics(const CountContext& context, const QList<std::pair<QString, QString>>& cells);
    void warn(const QString& warning);
    // The counter that a line with only a metric continues, or null.
    Counter* currentCounter() { return m_isAfterCounter ? &run().counters.back() : nullptr; }

    std::vector<Counts> finish();

private:
    void beginRunIfRepeated(const CountContext& context);

    Numbers& m_numbers;
    std::vector<Counts> m_runs{1};
    CountContext m_context;
    QString m_coreType;
    bool m_isAfterCounter = false;
    std::set<QString> m_labelledMetrics;
};

}  // namespace ember
