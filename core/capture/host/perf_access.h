#pragma once

#include "core/base/diagnostic.h"
#include "core/capture/host/host.h"

#include <QStandardPaths>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace ember {

// What this user may record on a machine.
struct PerfAccess {
    enum class Scope { Nothing, UserCode, UserAndKernelCode };

    QString perf;  // the program's path; empty if there is none that runs
    Scope scope = Scope::Nothing;
    bool canRecordWholeCpus = false;
    std::optional<int> paranoidLevel;  // nothing if the kernel was built without perf events
    bool isRoot = false;
    bool hasHardwareCounters = false;
    bool hasBranchRecords = false;
    int maxFrequency = 0;             // in Hz; 0 if unknown
    std::uint64_t lockablePages = 0;  // for each CPU's buffer

    // Only `probeHost` fills these in.
    // Called by a path, perf puts its folder first in the program's PATH. So that is only for one outside the PATH.
    QString perfCommand = "perf";
    QString brokenPerf;              // the path of one that is installed and does not run
    QString perfError;               // the first line that it printed
    QStringList unsupportedOptions;  // options of `perf record` that we would use
    bool canDisableByName = true;
    bool hasLibtraceevent = true;
    QString architecture;  // as `uname -m` has it
    std::uint64_t pageSize = 4096;
    int cpuCount = 1;
    QStringList corePmus;
    bool isTracefsMounted = false;
    bool canTrace = false;  // tracefs is readable, or perf can mount it
    QStringList tracepoints;
    int kernelPointerRestriction = 0;
    bool seesKernelSymbols = false;

    bool canRecordTracepoints() const { return canTrace && hasLibtraceevent && scope == Scope::UserAndKernelCode; }
    bool canUnwindStackCopies() const;
};

// Runs no other process.
PerfAccess probePerfAccess(const QString& perf = QStandardPaths::findExecutable("perf"));
// For any machine, and with what only running perf can tell. Throws an Error if the host cannot be reached.
PerfAccess probeHost(const Host& host, const Progress& progress);
// The access that perf has there as root.
PerfAccess elevated(PerfAccess access);

// Why nothing can be recorded.
std::optional<Diagnostic> findObstacle(const PerfAccess& access);

}  // namespace ember
