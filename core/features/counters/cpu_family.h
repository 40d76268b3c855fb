// The events and formulas of the top-down nodes on one microarchitecture, from resources/counters/families.
#pragma once

#include "core/features/counters/formula.h"
#include "core/features/counters/top_down_tree.h"

#include <map>

namespace ember {

struct CpuFamily {
    // What to count for the children of one node.
    struct Step {
        QStringList groups;  // perf's metric groups for them
        QStringList events;  // for a perf without them; `%p` stands for the PMU
    };

    QString name;
    QString title;
    QString cpus;                                    // a pattern for perf's CPU id; empty for any CPU that has `slots`
    QStringList pmus;                                // `cpu`, `cpu_core`, `cpu_atom` or `armv8`
    bool isFallback = false;                         // for CPUs newer than those we know; never inferred from counts
    std::optional<Formula> fits;                     // evaluates to 0 for counts that rule this family out
    std::map<const TopDownNode*, Formula> formulas;  // each gives a fraction
    std::map<const TopDownNode*, Step> steps;        // level 1 is under null
    std::map<const TopDownNode*, QString> locatingEvents;

    // An empty name is any PMU.
    bool servesPmu(const QString& pmu) const;
};

const std::vector<CpuFamily>& cpuFamilies();
const CpuFamily* cpuFamilyNamed(const QString& name);
// Null if the top-down method is not known for it.
const CpuFamily* cpuFamilyOf(const QString& cpuId, const QString& pmu, bool hasSlots);

}  // namespace ember
