#include "core/capture/host/host_access.h"

#include <QHash>
#include <QStandardPaths>
#include <QVersionNumber>

namespace ember {
namespace {

// Each prints lines of `key=value`.
constexpr auto askAnywhere = R"sh(
exec </dev/null 2>/dev/null
export LC_ALL=C
usage=$(perf record -h 2>&1)
for option in --buildid-mmap --switch-events --no-bpf-event --user-callchains --all-user --sample-cpu; do
    case $usage in *"$option"*) ;; *) echo "lacks=$option" ;; esac
done
case $usage in *--control*fifo:*) ;; *) echo lacks=--control ;; esac
case $usage in *--event*) ;; *) echo "complaint=$(echo "$usage" | grep . | head -n 1)" ;; esac
echo "perf=$(command -v perf)"
build=$(perf version --build-options)
echo "$build" | sed -n 's/^perf version /version=/p'
case $build in *'zstd: [ on'*) ;; *) echo lacks=--compression-level ;; esac
case $build in *'libtraceevent: [ OFF'*) echo no-libtraceevent=1 ;; esac
echo "machine=$(uname -m)"
echo "page=$(sed -n 's/^KernelPageSize: *\([0-9]*\) kB/\1/p' /proc/self/smaps | head -n 1)"
echo "release=$(uname -r)"
echo "kptr=$(cat /proc/sys/kernel/kptr_restrict)"
echo "symbols=$(head -n 2000 /proc/kallsyms | grep -cv '^0* ')"
echo "cpus=$(grep -c '^cpu[0-9]' /proc/stat)"
for unit in /sys/bus/event_source/devices/cpu_* /sys/bus/event_source/devices/armv*; do [ ! -d "$unit" ] || echo "pmu=${unit##*/}"; done
for folder in /sys/kernel/tracing /sys/kernel/debug/tracing; do sed 's/^/tracepoint=/' $folder/available_events && break; done
echo "tracefs=$(grep -c ' tracefs ' /proc/mounts)"
)sh";

constexpr auto askRemotely = R"sh(
counts() { perf stat -x, "$@" true 2>&1 | grep -c '^[0-9]'; }
echo "uid=$(id -u)"
echo "paranoid=$(cat /proc/sys/kernel/perf_event_paranoid)"
echo "rate=$(cat /proc/sys/kernel/perf_event_max_sample_rate)"
echo "user=$(counts -e cpu-clock:u)"
echo "kernel=$(counts -e cpu-clock:k)"
echo "system=$(counts -a -e cpu-clock)"
echo "counters=$(counts -e cycles:u)"
echo "lockable=$(ulimit -l)"
)sh";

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
    const QString output = host.run(QString(askAnywhere) + (host.isRemote() ? askRemotely : ""), progress);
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
    access.lackedOptions = answers.values.values("lacks");
    if (QVersionNumber::fromString(answers.values.value("release")) < QVersionNumber(5, 12))
        access.lackedOptions << "--buildid-mmap" << "--compression-level";  // the latter drops the table of build ids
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
