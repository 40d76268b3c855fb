#include "core/capture/host/perf_access.h"

#include "core/capture/host/kernel_probe.h"
#include "core/unwind/architecture.h"

#include <QFile>
#include <QStandardPaths>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace ember {
namespace {

using Scope = PerfAccess::Scope;

std::optional<int> kernelSetting(const QString& name) {
    QFile file("/proc/sys/kernel/" + name);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll().trimmed().toInt();
}

// After `setcap cap_perfmon`, perf has permissions that we do not.
bool hasCapabilities(const QString& perf) {
    return getxattr(QFile::encodeName(perf).constData(), "security.capability", nullptr, 0) > 0;
}

Scope widestScope(const QString& perf) {
    if (hasCapabilities(perf) || canOpenEvent({.isSampled = true, .includesKernel = true}))
        return Scope::UserAndKernelCode;
    return canOpenEvent({.isSampled = true}) ? Scope::UserCode : Scope::Nothing;
}

// Ignores kernel.perf_event_mlock_kb, which another recording by the same user may have used up.
std::uint64_t lockablePagesPerCpu() {
    rlimit limit{};
    getrlimit(RLIMIT_MEMLOCK, &limit);
    // Root may pass the limit, except in a container. Mapping locked PROT_NONE pages tests that, and takes no memory.
    const std::size_t size = limit.rlim_cur + 1;
    if (void* pages = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_LOCKED, -1, 0);
        pages != MAP_FAILED) {
        munmap(pages, size);
        return UINT32_MAX;
    }
    return limit.rlim_cur / sysconf(_SC_PAGESIZE) / sysconf(_SC_NPROCESSORS_ONLN);
}

QString containerEngine() {
    if (qEnvironmentVariableIsSet("KUBERNETES_SERVICE_HOST"))
        return "kubernetes";
    if (QFile::exists("/run/.containerenv"))
        return "podman";
    return QFile::exists("/.dockerenv") ? "docker" : "";
}

}  // namespace

bool PerfAccess::canUnwindStackCopies() const {
    return architecture.isEmpty() || Architecture::of(architecture.toStdString(), 0, false) != nullptr;
}

PerfAccess probePerfAccess(const std::optional<QString>& path) {
    const QString perf = path.value_or(QString());
    const Scope scope = widestScope(perf);
    return {
        .perf = perf,
        .scope = scope,
        .canRecordWholeCpus = hasCapabilities(perf) || canOpenEvent({.isForWholeCpu = true}),
        .paranoidLevel = kernelSetting("perf_event_paranoid"),
        .isRoot = geteuid() == 0,
        .hasHardwareCounters = canOpenEvent({PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES, true}),
        .hasBranchRecords = canOpenEvent({.type = PERF_TYPE_HARDWARE,
                                          .config = PERF_COUNT_HW_CPU_CYCLES,
                                          .isSampled = true,
                                          .hasBranchRecords = true}),
        .maxFrequency = kernelSetting("perf_event_max_sample_rate").value_or(0),
        .lockablePages = lockablePagesPerCpu(),
        .refusal = scope == Scope::Nothing ? refusalOfEvent({.isSampled = true}) : 0,
        .container = containerEngine(),
        .isUnderSeccomp = prctl(PR_GET_SECCOMP) > 0,
        .isUnderSelinux = contentOfKernelFile("/sys/fs/selinux/enforce") == "1",
        .isOfOwnRecorder = !path,
        .perfMayDoMore = !path && hasCapabilities(QStandardPaths::findExecutable("perf")),
    };
}

}  // namespace ember
