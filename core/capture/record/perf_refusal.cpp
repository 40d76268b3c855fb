#include "core/capture/record/perf_refusal.h"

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
                Tr::tr("You may not read the kernel’s tracepoints. Choose another event, or run perf as root.")},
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
                Tr::tr("perf needs an open file for each event on each thread or CPU. Raise the limit with “ulimit "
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

QString reproduceRefusal(const QStringList& perfCommand) {
    QProcess perf;
    perf.setStandardInputFile(QProcess::nullDevice());
    perf.setStandardOutputFile(QProcess::nullDevice());
    perf.start(perfCommand.front(), perfCommand.mid(1) + QStringList{"--", "true"});
    perf.waitForFinished(3000);
    return perf.exitCode() == 0 ? QString() : perf.readAllStandardError();
}

}  // namespace ember
