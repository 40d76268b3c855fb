// How each kind of core counts the top-down nodes, from resources/counters/families.
#pragma once

#include "core/features/counters/formula.h"
#include "core/features/counters/top_down_tree.h"

#include <map>

namespace ember {

struct CpuFamily {
    // What to count for the children of one node.
    struct Step {
        QStringList groups;  // perf's metric groups that do it
        QStringList events;  // for a perf without them; `%p` stands for the PMU
    };

    QString name;
    QString title;
    QString cpus;                 // a pattern for perf's id of the CPU; empty for any that has `slots`
    QStringList pmus;             // `cpu`, `cpu_core`, `cpu_atom` or `armv8`
    bool isFallback = false;      // for CPUs later than those we know; never chosen by the counts alone
    std::optional<Formula> fits;  // 0 for counts that cannot be this family's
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
