#include "core/capture/host/perf_access.h"

#include <QHash>
#include <QStandardPaths>
#include <QVersionNumber>

namespace ember {
namespace {

struct Answers {
    QMultiHash<QString, QString> values;

    int number(const char* key) const { return values.value(key).toInt(); }
    std::uint64_t pageSize() const { return std::uint64_t{1024} * std::max(number("page"), 4); }
};

PerfAccess remoteAccess(const Answers& answers) {
    using enum PerfAccess::Scope;
    const PerfAccess::Scope atLeast = answers.number("user") > 0 ? UserCode : Nothing;
    const bool isUnlimited = answers.number("uid") == 0 || answers.values.value("lockable") == "unlimited";
    const std::uint64_t lockable = std::uint64_t{1024} * answers.number("lockable") / answers.pageSize();
    return {.perf = answers.values.value("perf"),
            .scope = answers.number("kernel") > 0 ? UserAndKernelCode : atLeast,
            .canRecordWholeCpus = answers.number("system") > 0,
            .paranoidLevel =
                answers.values.value("paranoid").isEmpty() ? std::nullopt : std::optional(answers.number("paranoid")),
            .isRoot = answers.number("uid") == 0,
            .hasHardwareCounters = answers.number("counters") > 0,
            .hasBranchRecords = answers.number("counters") > 0,  // perf will say if not
            .maxFrequency = answers.number("rate"),
            .lockablePages = isUnlimited ? UINT32_MAX : lockable / std::max(answers.number("cpus"), 1)};
}

}  // namespace

PerfAccess probeHost(const Host& host, const Progress& progress) {
    Answers answers;
    const QString output = host.runScript("probe-perf", {host.isRemote() ? "remote" : "local"}, progress);
    for (const QString& line : output.split('\n'))
        answers.values.insert(line.section('=', 0, 0), line.section('=', 1));

    const QString perf = answers.values.value("perf");
    PerfAccess access = host.isRemote() ? remoteAccess(answers) : probePerfAccess(QStandardPaths::findExecutable(perf));
    if (answers.values.contains("complaint") && !access.perf.isEmpty()) {
        access.brokenPerf = std::exchange(access.perf, {});
        access.perfComplaint = answers.values.value("complaint");
    }
    access.canDisableByName = QVersionNumber::fromString(answers.values.value("version")) >= QVersionNumber(5, 12);
    access.hasLibtraceevent = !answers.values.contains("no-libtraceevent");
    access.architecture = answers.values.value("machine");
    access.pageSize = answers.pageSize();
    access.unsupportedOptions = answers.values.values("lacks");
    if (QVersionNumber::fromString(answers.values.value("release")) < QVersionNumber(5, 12))
        access.unsupportedOptions << "--buildid-mmap" << "--compression-level";  // the latter drops the table of build ids
    access.cpuCount = std::max(answers.number("cpus"), 1);
    access.corePmus = answers.values.values("pmu");
    access.tracepoints = answers.values.values("tracepoint");
    access.isTracefsMounted = answers.number("tracefs") > 0;
    access.canTrace = !access.tracepoints.isEmpty() || (access.isRoot && !access.isTracefsMounted);  // perf mounts it
    access.kernelPointerRestriction = answers.number("kptr");
    access.seesKernelSymbols = answers.number("symbols") > 0;
    return access;
}

PerfAccess elevated(PerfAccess access) {
    access.scope = access.paranoidLevel ? PerfAccess::Scope::UserAndKernelCode : PerfAccess::Scope::Nothing;
    access.canRecordWholeCpus = access.canTrace = access.isRoot = true;
    access.lockablePages = UINT32_MAX;
    return access;
}

}  // namespace ember
