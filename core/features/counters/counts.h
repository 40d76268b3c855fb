// What `perf stat` gives: totals of events, without samples or stacks.
#pragma once

#include <QStringList>

#include <optional>
#include <tuple>
#include <vector>

namespace ember {

// A double would round counts above 2^53, which a large machine passes within hours.
using Amount = long double;

// The interval and the aggregation unit that a count belongs to.
struct CountContext {
    std::optional<double> time;  // the end of an interval in seconds; nothing for the whole run
    QString scope;               // a CPU, core, socket, thread or cgroup as perf names it; empty for the total

    bool operator==(const CountContext&) const = default;
    bool operator<(const CountContext& other) const {
        return std::tie(time, scope) < std::tie(other.time, other.scope);
    }
};

struct Counter {
    enum class Status : std::uint8_t { Counted, NotCounted, NotSupported };

    QString event;  // as printed
    Amount value = 0;
    QString unit;
    Status status = Status::Counted;
    double runningPercent = 100;             // below 100 it was multiplexed, and perf has scaled the value
    std::optional<double> variationPercent;  // the standard error of a mean
    CountContext context;

    bool isCounted() const { return status == Status::Counted; }
    bool isEstimate() const { return isCounted() && runningPercent < 100; }
};

// A metric that perf computed.
struct Metric {
    QString name;
    double value = 0;
    QString unit;
    CountContext context;
    QString coreType;  // on a hybrid CPU
};

// One run, or the mean of several.
struct Counts {
    QString subject;  // `'make -j8'`, `'system wide'`
    int runs = 1;
    std::optional<double> elapsedSeconds;
    std::optional<double> elapsedVariationPercent;
    std::optional<double> userSeconds;
    std::optional<double> systemSeconds;
    std::vector<Counter> counters;
    std::vector<Metric> metrics;
    QString leader;        // the event whose period ends each interval, if time does not
    QStringList families;  // the CPU family of each core type, if known
    QStringList warnings;
    std::optional<bool> isArm;  // if the machine is known; it decides what raw codes mean

    bool isEmpty() const { return counters.empty() && metrics.empty(); }
};

// What a row is listed under: its scope, or else its core type.
inline QString scopeOrCoreType(const CountContext& context, const QString& coreType) {
    return context.scope.isEmpty() ? coreType : context.scope;
}

}  // namespace ember
