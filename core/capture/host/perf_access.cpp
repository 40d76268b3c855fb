#include "core/capture/host/perf_access.h"

#include "core/base/tr.h"
#include "core/capture/host/kernel_probe.h"
#include "core/unwind/architecture.h"

#include <QFile>

#include <sys/mman.h>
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

}  // namespace

bool PerfAccess::canUnwindStackCopies() const {
    return architecture.isEmpty() || Architecture::of(architecture.toStdString(), 0, false) != nullptr;
}

PerfAccess probePerfAccess(const QString& perf) {
    return {
        .perf = perf,
        .scope = widestScope(perf),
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
    };
}

std::optional<Diagnostic> findObstacle(const PerfAccess& access) {
    if (access.perfError.contains("perf not found for kernel"))
        return Diagnostic{
            "perf", Severity::Error,
            Tr::tr("%1 is only Ubuntu’s wrapper script, and no perf is installed behind it. The one in this "
                   "package works with any kernel:")
                .arg(access.brokenPerf),
            "sudo apt-get install linux-tools-generic"};
    if (!access.brokenPerf.isEmpty())
        return Diagnostic{"perf", Severity::Error,
                          Tr::tr("%1 is installed, but does not run: %2").arg(access.brokenPerf, access.perfError)};
    if (access.perf.isEmpty())
        return Diagnostic{
            "perf", Severity::Error,
            Tr::tr("Recording needs the perf program, which is not installed. On Debian, install it with:"),
            "sudo apt-get install linux-perf"};
    if (access.scope != Scope::Nothing)
        return std::nullopt;
    if (!access.paranoidLevel)
        return Diagnostic{"perf", Severity::Error,
                          Tr::tr("This kernel has no perf events, so nothing can be recorded on it.")};
    if (*access.paranoidLevel > 2 && !access.isRoot)
        return Diagnostic{"perf",
                          Severity::Error,
                          Tr::tr("The kernel does not let ordinary users record (kernel.perf_event_paranoid is %1). "
                                 "To allow recording your own programs until the next restart, run:")
                              .arg(*access.paranoidLevel),
                          "sudo sysctl kernel.perf_event_paranoid=2",
                          {},
                          Diagnostic::Action::RunAsRoot};
    return Diagnostic{"perf", Severity::Error,
                      Tr::tr("The kernel refuses to record here, as it does in most containers. "
                             "Start the container with the right to record:"),
                      "docker run --cap-add PERFMON …"};
}

}  // namespace ember
