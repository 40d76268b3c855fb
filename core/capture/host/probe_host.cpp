#include "core/base/file.h"
#include "core/capture/host/kernel_probe.h"
#include "core/capture/host/perf_access.h"
#include "core/rings/kernel_access.h"
#include "core/rings/proc_records.h"
#include "core/rings/stream_header.h"

#include <QHash>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

#include <sys/utsname.h>

namespace ember {
namespace {

struct Facts {
    QMultiHash<QString, QString> values;

    int number(const char* key) const { return values.value(key).toInt(); }
    std::uint64_t pageSize() const { return std::uint64_t{1024} * std::max(number("page"), 4); }
};

PerfAccess remoteAccess(const Facts& facts) {
    using enum PerfAccess::Scope;
    const PerfAccess::Scope atLeast = facts.number("user") > 0 ? UserCode : Nothing;
    const bool isUnlimited = facts.number("uid") == 0 || facts.values.value("lockable") == "unlimited";
    const std::uint64_t lockable = std::uint64_t{1024} * facts.number("lockable") / facts.pageSize();
    return {.perf = facts.values.value("perf"),
            .scope = facts.number("kernel") > 0 ? UserAndKernelCode : atLeast,
            .canRecordWholeCpus = facts.number("system") > 0,
            .paranoidLevel =
                facts.values.value("paranoid").isEmpty() ? std::nullopt : std::optional(facts.number("paranoid")),
            .isRoot = facts.number("uid") == 0,
            .hasHardwareCounters = facts.number("counters") > 0,
            .hasBranchRecords = facts.number("counters") > 0,  // perf reports it if they are missing
            .maxFrequency = facts.number("rate"),
            .lockablePages = isUnlimited ? UINT32_MAX : lockable / std::max(facts.number("cpus"), 1)};
}

Facts factsOf(const Host& host, const Progress& progress) {
    Facts facts;
    for (const QString& line :
         QString(host.runScript("probe-perf", {host.isRemote() ? "remote" : "local"}, progress)).split('\n'))
        facts.values.insert(line.section('=', 0, 0), line.section('=', 1));
    return facts;
}

// What the script's first part says, without the dozen programs that it runs.
Facts factsOfThisMachine() {
    KernelAccess kernel;
    const auto textOf = [&](const std::string& path) { return QString::fromStdString(kernel.readFile(path)); };
    static const QRegularExpression distribution(R"(^ID(?:_LIKE)?="?([^"\n]*))", QRegularExpression::MultilineOption);
    utsname system{};
    uname(&system);
    QStringList ids;
    for (const QRegularExpressionMatch& match : distribution.globalMatch(textOf("/etc/os-release")))
        ids << match.captured(1);
    Facts facts{{{"machine", std::data(system.machine)},
                 {"page", QString::number(sysconf(_SC_PAGESIZE) / 1024)},
                 {"kptr", textOf("/proc/sys/kernel/kptr_restrict").trimmed()},
                 {"symbols", showsAddresses(kernel.readFile("/proc/kallsyms", 1 << 16)) ? "1" : "0"},
                 {"cpus", QString::number(sysconf(_SC_NPROCESSORS_ONLN))},
                 {"tracefs", textOf("/proc/mounts").contains(" tracefs ") ? "1" : "0"},
                 {"distribution", ids.join(' ')}}};
    // Listing all takes the kernel a tenth of a short recording's time, and the plan asks only about these.
    for (const char* name : {"sched:sched_switch", "syscalls:sys_enter_futex", "syscalls:sys_enter_futex_time32",
                             "raw_syscalls:sys_enter"}) {
        if (kernel.openFile(tracepointFile(name, "id")).isOpen())
            facts.values.insert("tracepoint", name);
    }
    return facts;
}

void addMachine(PerfAccess& access, const Facts& facts) {
    access.distribution = facts.values.value("distribution").split(' ', Qt::SkipEmptyParts);
    access.architecture = facts.values.value("machine");
    access.pageSize = facts.pageSize();
    access.cpuCount = std::max(facts.number("cpus"), 1);
    access.corePmus = facts.values.values("pmu");
    access.tracepoints = facts.values.values("tracepoint");
    access.isTracefsMounted = facts.number("tracefs") > 0;
    access.canTrace = !access.tracepoints.isEmpty() || (access.isRoot && !access.isTracefsMounted);
    access.kernelPointerRestriction = facts.number("kptr");
    access.seesKernelSymbols = facts.number("symbols") > 0;
}

// Only the names that choose the events for loads and stores, each as `cpu/events/mem-loads`. perf reads the rest.
void addAccessSampling(PerfAccess& access, const Facts& facts) {
    for (const QString& path : facts.values.values("accesses")) {
        Pmu& pmu = access.pmus[path.section('/', 0, 0)];
        (path.section('/', 1, 1) == "events" ? pmu.events : pmu.formats).insert(path.section('/', 2), {});
    }
}

}  // namespace

PerfAccess probeOwnRecorder() {
    PerfAccess access = probePerfAccess();
    addMachine(access, factsOfThisMachine());
    access.pmus = readPmus(PmuChoice::WithoutUncore);
    return access;
}

PerfAccess probeHost(const Host& host, const Progress& progress) {
    const Facts facts = factsOf(host, progress);
    const QString perf = facts.values.value("perf");
    PerfAccess access = host.isRemote() ? remoteAccess(facts) : probePerfAccess(QStandardPaths::findExecutable(perf));
    if (facts.values.contains("complaint") && !access.perf.isEmpty()) {
        access.brokenPerf = std::exchange(access.perf, {});
        access.perfError = facts.values.value("complaint");
    }
    if (!host.isRemote() && access.perf != QStandardPaths::findExecutable("perf"))
        access.perfCommand = access.perf;
    access.canDisableByName = QVersionNumber::fromString(facts.values.value("version")) >= QVersionNumber(5, 12);
    access.hasLibtraceevent = !facts.values.contains("no-libtraceevent");
    access.unsupportedOptions = facts.values.values("lacks");
    if (QVersionNumber::fromString(facts.values.value("release")) < QVersionNumber(5, 12))
        access.unsupportedOptions << "--buildid-mmap"
                                  << "--compression-level";  // the latter drops the build id table
    addMachine(access, facts);
    addAccessSampling(access, facts);
    return access;
}

PerfAccess elevated(PerfAccess access) {
    access.scope = access.paranoidLevel ? PerfAccess::Scope::UserAndKernelCode : PerfAccess::Scope::Nothing;
    access.canRecordWholeCpus = access.canTrace = access.isRoot = true;
    access.lockablePages = UINT32_MAX;
    return access;
}

}  // namespace ember
