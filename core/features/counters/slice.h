#pragma once

#include "core/features/counters/counts.h"
#include "core/features/counters/formula.h"

namespace ember {

// Counts that can be combined in a formula: those of the same interval, scope, core type and modifiers.
class Slice {
public:
    struct Result {
        double value = 0;
        bool isEstimate = false;  // one of its counts was multiplexed
    };

    CountContext context;
    QString coreType;
    QString modifiers;

    // `event` is a CounterName::plain, and a clock's value is in nanoseconds. A value that `isShared` with other
    // slices, such as the time, can be used in formulas, but a formula needs at least one that is not.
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

    QHash<QString, std::vector<Reading>> m_readings;  // an event has a reading for each group that it is in
};

// In the order of the counters. Each has the length of its interval, where that is known, as `duration_time`.
std::vector<Slice> slicesOf(const Counts& counts);

// Whether the counters name core types. With only one type, the PMU's name is redundant.
bool isHybrid(const Counts& counts);

// Whether `r11` and `r08` are assumed to be Arm's cycles and instructions, merely because both are present.
bool assumesArm(const Counts& counts);

// A clock's count in nanoseconds, whichever unit its perf used; any other count as it is.
double normalValueOf(const Counter& counter);

}  // namespace ember
