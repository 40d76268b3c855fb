#include "core/capture/host/refusals.h"

#include "core/base/error.h"

#include <cerrno>

namespace ember {
namespace {

Diagnostic obstacle(const QString& cause, const QString& command = {}, const QString& remedy = {}) {
    return {"perf", Severity::Error, cause, command, remedy};
}

std::optional<Diagnostic> findMissingPerf(const PerfAccess& access) {
    if (access.perfError.contains("perf not found for kernel"))
        return obstacle(
            Tr::tr("%1 is only Ubuntu’s wrapper script, and no perf is installed behind it. The one in this "
                   "package works with any kernel:")
                .arg(access.brokenPerf),
            installCommand(Package::Perf, {"ubuntu"}));
    if (!access.brokenPerf.isEmpty())
        return obstacle(Tr::tr("%1 is installed, but does not run: %2").arg(access.brokenPerf, access.perfError));
    if (access.perf.isEmpty())
        return obstacle(Tr::tr("This needs the perf program, which is not installed. Install it with:"),
                        installCommand(Package::Perf, access.distribution));
    return std::nullopt;
}

// Levels above 2 are a patch of Debian's and Ubuntu's, which CAP_PERFMON does not lift.
Diagnostic explainParanoia(const PerfAccess& access) {
    const int level = access.paranoidLevel.value_or(0);
    if (!access.container.isEmpty())
        return obstacle(
            Tr::tr("The host’s kernel lets no container record (kernel.perf_event_paranoid is %1). To allow it, "
                   "run on the host:")
                .arg(level),
            "sudo sysctl kernel.perf_event_paranoid=2",
            Tr::tr("Or start the container with “--cap-add SYS_ADMIN”, and record as root."));
    Diagnostic found =
        obstacle(Tr::tr("The kernel does not let ordinary users record (kernel.perf_event_paranoid is %1). "
                        "To allow recording your own programs until the next restart, run:")
                     .arg(level),
                 "sudo sysctl kernel.perf_event_paranoid=2",
                 Tr::tr("To keep that, put “kernel.perf_event_paranoid=2” into /etc/sysctl.d/60-perf.conf."));
    found.action = Diagnostic::Action::RunAsRoot;
    return found;
}

// A seccomp filter answers with EPERM or ENOSYS before the kernel's own checks, which answer with EACCES.
Diagnostic explainRefusal(const PerfAccess& access) {
    const int error = access.refusal;
    const bool isFiltered = access.isUnderSeccomp && (error == EPERM || error == ENOSYS);
    if (!access.paranoidLevel || (!isFiltered && (error == ENOSYS || error == ENODEV)))
        return obstacle(Tr::tr("This kernel has no perf events, so nothing can be recorded on it."));
    if (!isFiltered && *access.paranoidLevel > 2 && (!access.isRoot || !access.container.isEmpty()))
        return explainParanoia(access);
    if (error == EACCES && access.isUnderSelinux)
        return obstacle(Tr::tr("SELinux forbids this program to record. To see the rule that it would need, run:"),
                        "sudo ausearch -m avc -ts recent | audit2allow");
    if (isFiltered && access.container.isEmpty())
        return obstacle(
            Tr::tr("A sandbox forbids this program to call perf_event_open."), {},
            Tr::tr("Run it outside the sandbox. In a systemd unit, add “SystemCallFilter=perf_event_open”."));
    if (error != 0 && error != EACCES && error != EPERM && !isFiltered)
        return obstacle(Tr::tr("The kernel refuses to record: %1.").arg(describeErrno(error)));
    return obstacle(Tr::tr("The kernel refuses to record here, as it does in most containers. "
                           "Start the container with the right to record:"),
                    access.container == "kubernetes"
                        ? "securityContext: {capabilities: {add: [PERFMON]}}"
                        : (access.container == "podman" ? "podman" : "docker") + QString(" run --cap-add PERFMON …"));
}

}  // namespace

std::optional<Diagnostic> findObstacle(const PerfAccess& access) {
    if (std::optional<Diagnostic> missing = access.isOfOwnRecorder ? std::nullopt : findMissingPerf(access))
        return missing;
    return access.scope == PerfAccess::Scope::Nothing ? std::optional(explainRefusal(access)) : std::nullopt;
}

QString installCommand(Package package, const QStringList& distribution) {
    struct Family {
        const char* id;
        const char* installer;
        const char* perf;
        const char* pkexec;
    };
    constexpr std::array families{Family{"debian", "apt-get install", "linux-perf", "pkexec"},
                                  Family{"ubuntu", "apt-get install", "linux-tools-generic", "pkexec"},
                                  Family{"fedora", "dnf install", "perf", "polkit"},
                                  Family{"suse", "zypper install", "perf", "pkexec"},
                                  Family{"arch", "pacman -S", "perf", "polkit"},
                                  Family{"alpine", "apk add", "perf", "polkit"}};
    const auto id = std::ranges::find_first_of(distribution, families, {}, {},
                                               [](const Family& family) { return QString(family.id); });
    const Family& family =
        id == distribution.end()
            ? families.front()
            : *std::ranges::find(families, *id, [](const Family& other) { return QString(other.id); });
    return QString("sudo %1 %2").arg(family.installer, package == Package::Perf ? family.perf : family.pkexec);
}

}  // namespace ember
