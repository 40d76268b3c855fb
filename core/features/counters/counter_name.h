#pragma once

#include <QString>

namespace ember {

// An event's name as perf prints it, taken apart so that its spellings compare equal.
struct CounterName {
    QString plain;      // `cycles` for `cpu_core/cpu-cycles/u`; in lower case, with decimal terms
    QString coreType;   // `cpu_core`; empty where the PMU is not named, or is just `cpu`
    QString modifiers;  // only those that change what is counted: `u`
    QString onArm;      // `plain` if the CPU is Arm: `cycles` for the raw code `r11`

    static CounterName of(const QString& printed);

    bool isClock() const { return plain == "task-clock" || plain == "cpu-clock"; }
    // Whether it occurs only in the kernel, which its modifiers exclude, so that it always reads 0.
    bool isAlwaysZero() const;
};

}  // namespace ember
