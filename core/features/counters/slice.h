#pragma once

#include "core/features/counters/counts.h"
#include "core/features/counters/formula.h"

namespace ember {

// Counts that may meet in one formula: of the same time, scope, kind of core and modifiers.
class Slice {
public:
    struct Result {
        double value = 0;
        bool isEstimate = false;  // one of its counts was multiplexed
    };

    Place place;
    QString coreType;
    QString modifiers;

    // `event` is a CounterName::plain, and a clock's value is in nanoseconds. One that `isShared` with other slices,
    // as the time is, takes part in formulas but makes none worth having by itself.
    void add(const QString& event, double value, double runningPercent = 100, bool isShared = false);
    bool has(const QString& event) const { return m_readings.contains(event); }
    bool isZero(const QString& event) const;  // in every group that has it
    // Nothing if a count is missing, or it would divide by 0.
    std::optional<Result> evaluate(const Formula& formula) const;

private:
    struct Reading {
        double value;
        double runningPercent;
        bool isShared;
    };

    QHash<QString, std::vector<Reading>> m_readings;  // an event recurs for each group that it is in
};

// In the order of the counters. Each has the length of its interval, where that is known, as `duration_time`.
std::vector<Slice> slicesOf(const Counts& counts);

// Whether its counters name kinds of core. Where there is only one kind, its PMU's name tells nothing apart.
bool isHybrid(const Counts& counts);

// Whether `r11` and `r08` are taken for Arm's cycles and instructions only because both are there.
bool assumesArm(const Counts& counts);

// A clock's count in nanoseconds, whichever unit its perf used; any other count as it is.
double normalValueOf(const Counter& counter);

}  // namespace ember
