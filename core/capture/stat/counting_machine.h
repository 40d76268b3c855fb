#pragma once

#include "core/capture/host/host.h"
#include "core/capture/host/perf_access.h"
#include "core/features/counters/cpu_family.h"

namespace ember {

// What a machine and its perf can count.
struct CountingMachine {
    struct CoreType {
        QString pmu;
        const CpuFamily* family = nullptr;  // null if the top-down method is not known for it
    };

    PerfAccess access;
    QString cpuId;  // in perf's syntax
    std::vector<CoreType> coreTypes;
    QStringList metricNames;  // and metric group names
    // perf lists its top-down groups even if they give nothing, or need permissions that the user lacks.
    bool hasWorkingTopDownGroups = false;
    // perf may run with real-time priority, and we have no niceness or policy that the program would lose by it.
    bool mayRaisePriority = false;

    // Throws an Error if it cannot be reached.
    static CountingMachine probe(const Host& host, const Progress& progress);
    // Parses the output of the script that `probe` runs.
    static CountingMachine described(const QString& description, const PerfAccess& access);

    QStringList familyNames() const;
    bool isArm() const;
    // Why the top-down method cannot be used here; empty if it can.
    QString topDownObstacle() const;
    // The metric groups of this perf that give a node's children (for null, level 1), on any CPU family.
    QStringList defaultGroupsFor(const TopDownNode* node) const;
    bool canCountChildrenOf(const TopDownNode* node, const QString& coreType = {}) const;
};

// The events to sample to find a node's cost in the code: the best first, and last one that any perf knows.
QStringList eventsLocating(const TopDownNode& node, const QStringList& families);

}  // namespace ember
