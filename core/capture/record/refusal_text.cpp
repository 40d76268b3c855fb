#include "core/capture/record/refusal_text.h"

#include "core/base/error.h"
#include "core/capture/host/refusals.h"

#include <QProcess>
#include <QRegularExpression>

namespace ember {

Diagnostic diagnoseRefusal(const QString& perfOutput, const QString& cause) {
    struct Refusal {
        const char* code;
        const char* pattern;
        QString remedy;
    };
    const std::array refusals{
        Refusal{"launch-failed", "Workload failed|Failed to collect .* for the .* workload",
                Tr::tr("The program could not be started. If it is a script, check its first line.")},
        Refusal{"tracefs-unreadable", "No permissions to read .*tracing|can't access trace events",
                Tr::tr("You may not read the kernel’s tracepoints. Choose another event, or record as root.")},
        Refusal{"no-libtraceevent", "libtraceevent is necessary|unsupported tracepoint",
                Tr::tr("This perf was built without libtraceevent, so it cannot use tracepoints.")},
        Refusal{"unknown-event", "event syntax error",
                Tr::tr("perf does not know one of the events. The catalogue (“emberscope-cli "
                       "events”) lists those that work here.")},
        Refusal{"locked-memory", "Permission error mapping pages|failed to mmap",
                Tr::tr("The buffers are larger than you may lock in memory, or another recording holds that memory. "
                       "Choose smaller ones, as with “-m 64”.")},
        Refusal{
            "forbidden", "Access to performance monitoring|may not have permission|Permission denied",
            Tr::tr("The kernel does not let you record this. “emberscope-cli doctor” shows the setting to change.")},
        Refusal{"no-cgroup", "cgroup .*not found|no access to cgroup|must define events before cgroups",
                Tr::tr("There is no such cgroup. Give its path below /sys/fs/cgroup.")},
        Refusal{"no-target", "No such process|thread/CPU maps|Problems? finding threads",
                Tr::tr("The process has ended, or the list of CPUs is wrong.")},
        Refusal{"too-many-files", "Too many events are opened|Too many open files",
                Tr::tr("Each event takes an open file for each thread and CPU. Raise the limit with “ulimit "
                       "-n”, or record less.")},
        Refusal{"disk-full", "No space left|Disk quota",
                Tr::tr("The disk is full. Choose another folder for the recording.")},
        Refusal{"unsupported-event", "doesn't support|not supported|No such device|Invalid argument",
                Tr::tr("This machine cannot sample one of the events in this way. Try it without modifiers and "
                       "branch records, or choose another.")},
        Refusal{"bad-option", "Usage: perf",
                Tr::tr("perf does not accept one of the options or its value. Check the buffer size, "
                       "the clock and the extra arguments.")}};
    for (const auto& [code, pattern, remedy] : refusals) {
        if (perfOutput.contains(QRegularExpression(pattern)))
            return {code, Severity::Error, cause, {}, remedy};
    }
    return {"perf-failed", Severity::Error, cause, {}, Tr::tr("Its own message says why.")};
}

// The remedies are those for perf's message about the same cause.
Diagnostic diagnoseRefusal(const KernelError& error, const PerfAccess& access) {
    using enum KernelError::Step;
    const int number = error.code().value();
    const QString subject = QString::fromStdString(error.subject);
    const QString reason = describeErrno(number);
    if (error.step == ReachHelper)
        return {"not-elevated",
                Severity::Error,
                Tr::tr("You were not allowed to record as root."),
                {},
                Tr::tr("Record without that, or ask an administrator.")};
    if (error.step == MapRing)
        return diagnoseRefusal("failed to mmap");
    if (error.step == FindCgroup)
        return diagnoseRefusal("no access to cgroup", Tr::tr("The cgroup “%1” cannot be recorded.").arg(subject));
    if (error.step == FindCpu)
        return {"no-target", Severity::Error, Tr::tr("CPU %1 does not exist, or is offline.").arg(subject)};
    if (error.step == FindTracepoint && number == ENOENT)
        return {"unknown-event",
                Severity::Error,
                Tr::tr("This kernel has no tracepoint “%1”.").arg(subject),
                {},
                Tr::tr("The catalogue (“emberscope-cli events”) lists those that work here.")};
    if (error.step == FindTracepoint)
        return diagnoseRefusal("can't access trace events");
    if (number == ESRCH)
        return {"no-target", Severity::Error, Tr::tr("The process has ended.")};
    if (const std::optional<Diagnostic> obstacle = subject.isEmpty() ? findObstacle(access) : std::nullopt)
        return *obstacle;
    const QString cause = subject.isEmpty() ? Tr::tr("The kernel refuses to record: %1.").arg(reason)
                                            : Tr::tr("The kernel refuses the event “%1”: %2.").arg(subject, reason);
    if (number == ENOSPC)
        return {"unsupported-event",
                Severity::Error,
                cause,
                {},
                Tr::tr("The CPU has no more breakpoints or counters free. Record fewer.")};
    if (number == EOVERFLOW)
        return {"unsupported-event",
                Severity::Error,
                cause,
                {},
                Tr::tr("Ask for fewer frames, or raise kernel.perf_event_max_stack.")};
    if (number == EMFILE || number == ENFILE || number == E2BIG)
        return diagnoseRefusal("Too many open files", cause);
    return diagnoseRefusal(number == EACCES || number == EPERM ? "Permission denied" : "not supported", cause);
}

QString reproduceRefusal(const QStringList& perfCommand) {
    QProcess perf;
    perf.setStandardInputFile(QProcess::nullDevice());
    perf.setStandardOutputFile(QProcess::nullDevice());
    perf.start(perfCommand.front(), perfCommand.mid(1) + QStringList{"--", "true"});
    perf.waitForFinished(3000);
    return perf.exitCode() == 0 ? QString() : perf.readAllStandardError();
}

}  // namespace ember
