#include "core/capture/host_access.h"

#include <QHash>
#include <QVersionNumber>

namespace ember {
namespace {

// Each prints lines of `key=value`.
constexpr auto askAnywhere = R"sh(
exec </dev/null 2>/dev/null
export LC_ALL=C
usage=$(perf record -h 2>&1)
for option in --control --buildid-mmap --switch-events --no-bpf-event --user-callchains --all-user --sample-cpu; do
    case $usage in *"$option"*) ;; *) echo "lacks=$option" ;; esac
done
case $usage in *--event*) echo runs=1 ;; esac
perf version --build-options | grep -q 'zstd: \[ on' || echo lacks=--compression-level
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
echo "perf=$(command -v perf)"
echo "uid=$(id -u)"
echo "paranoid=$(cat /proc/sys/kernel/perf_event_paranoid)"
echo "rate=$(cat /proc/sys/kernel/perf_event_max_sample_rate)"
echo "user=$(counts -e cpu-clock:u)"
echo "kernel=$(counts -e cpu-clock:k)"
echo "system=$(counts -a -e cpu-clock)"
echo "counters=$(counts -e cycles:u)"
echo "lockable=$(ulimit -l)"
echo "page=$(getconf PAGESIZE)"
)sh";

struct Answers {
    QMultiHash<QString, QString> values;

    int number(const char* key) const { return values.value(key).toInt(); }
};

PerfAccess remoteAccess(const Answers& answers) {
    using enum PerfAccess::Scope;
    const PerfAccess::Scope atLeast = answers.number("user") > 0 ? UserCode : Nothing;
    const bool isUnlimited = answers.number("uid") == 0 || answers.values.value("lockable") == "unlimited";
    const std::uint64_t lockable =
        std::uint64_t{1024} * answers.number("lockable") / std::max(answers.number("page"), 4096);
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

    PerfAccess access = host.isRemote() ? remoteAccess(answers) : probePerfAccess();
    if (answers.number("runs") == 0)  // as with Ubuntu's wrapper for another kernel
        access.perf.clear();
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
