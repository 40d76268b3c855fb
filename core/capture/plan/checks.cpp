#include "core/capture/plan/checks.h"

#include "core/base/output_file.h"
#include "core/capture/host/refusals.h"
#include "core/capture/plan/access_events.h"
#include "core/capture/plan/heap_plan.h"
#include "core/capture/plan/installed_files.h"
#include "core/features/events/catalogue_text.h"
#include "core/rings/cpu_list.h"
#include "core/runtimes/runtime.h"
#include "core/table/units.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace ember {
namespace {

using enum Diagnostic::Action;
using Scope = PerfAccess::Scope;

Severity ifNeeded(bool isNeeded, Severity severity) {
    return isNeeded ? severity : Severity::Note;
}

Diagnostic passed(const char* code, const QString& finding) {
    return {code, Severity::Ok, finding};
}

struct Checker {
    const RecordSettings& settings;
    const PerfAccess& access;
    const TargetInfo& info;
    const RecordPlan& plan;
    const Target& target = settings.target;
    const Sampling& sampling = settings.sampling;

    Diagnostic recorder() const {
        if (access.isOfOwnRecorder && !plan.ownRequest)
            return {"perf", Severity::Error, Tr::tr("perf is required as the recorder because %1.").arg(plan.whyPerf)};
        if (std::optional<Diagnostic> obstacle = findObstacle(access)) {
            if (access.perf.isEmpty() && !plan.whyPerf.isEmpty())
                obstacle->cause.prepend(describeRecorder(plan) + ' ');
            return *obstacle;
        }
        if (settings.isElevated && target.host.isRemote())
            return {"perf",
                    Severity::Error,
                    Tr::tr("Recording as root through pkexec is only supported on the local machine."),
                    {},
                    Tr::tr("On a remote host, log in as root.")};
        if (settings.isElevated && QStandardPaths::findExecutable("pkexec").isEmpty())
            return {"perf", Severity::Error, Tr::tr("Recording as root requires pkexec. Install it with:"),
                    installCommand(Package::Pkexec, access.distribution)};
        if (settings.isElevated && plan.ownRequest && !QFileInfo(rootHelperPath()).isExecutable())
            return {
                "perf", Severity::Error,
                Tr::tr("Recording as root requires %1, which is missing. Reinstall Emberscope.").arg(rootHelperPath())};
        if (settings.isElevated && !plan.isControlled)
            return {"perf", Severity::Error, Tr::tr("Running perf as root requires perf 5.10 or later.")};
        return passed("perf", plan.ownRequest
                                  ? Tr::tr("The built-in recorder has permission to record.")
                                  : Tr::tr("%1 is installed and has permission to record.").arg(access.perf));
    }

    Diagnostic features() const {
        const auto lacks = [&](const char* option) { return access.unsupportedOptions.contains(option); };
        if (lacks("--control") && (settings.control.startsPaused || !settings.control.commandFifo.isEmpty() ||
                                   settings.sink.isLive() || settings.sink.last))
            return {"features",
                    Severity::Error,
                    Tr::tr("Pausing and live views require perf 5.10 or later."),
                    {},
                    Tr::tr("This version of perf still supports a delay and a duration.")};
        if (settings.sink.compressionLevel && !settings.sink.isLive() && !plan.isCompressed)
            return {"features",
                    Severity::Warning,
                    Tr::tr("Compression requires Linux 5.12 and a perf built with zstd."),
                    {},
                    Tr::tr("The recording will not be compressed.")};
        if (!access.unsupportedOptions.isEmpty())
            return {"features", Severity::Note,
                    Tr::tr("Not supported by this perf or kernel: %1.").arg(access.unsupportedOptions.join(", "))};
        return passed("features", Tr::tr("The recorder supports every feature that Emberscope uses."));
    }

    Diagnostic kernel() const {
        if (access.scope == Scope::UserAndKernelCode)
            return passed("kernel", Tr::tr("Kernel time can be recorded."));
        const bool isForWaits = sampling.events.isEmpty() && sampling.question == Question::Waiting;
        return {"kernel",
                Severity::Warning,
                Tr::tr("You do not have permission to profile the kernel (kernel.perf_event_paranoid is %1).")
                    .arg(access.paranoidLevel.value_or(2)),
                describeUnavailability(Unavailability::NeedsKernelMode).command,
                isForWaits ? Tr::tr("The recording will show when threads wait, but not where.")
                           : Tr::tr("User-space code is recorded with its call stacks; kernel time is excluded."),
                RunAsRoot};
    }

    // Our own recorder's helper reads kallsyms as root, and an elevated perf does not.
    Diagnostic kernelSymbols() const {
        if (access.seesKernelSymbols || (settings.isElevated && plan.ownRequest && access.kernelPointerRestriction < 2))
            return passed("kernel-symbols", Tr::tr("Kernel symbols are available."));
        return {"kernel-symbols", ifNeeded(access.scope == Scope::UserAndKernelCode, Severity::Warning),
                Tr::tr("Kernel addresses are hidden from you (kernel.kptr_restrict is %1).")
                    .arg(access.kernelPointerRestriction),
                "sudo sysctl kernel.kptr_restrict=0 kernel.perf_event_paranoid=1",
                Tr::tr("Kernel frames will show addresses instead of function names.")};
    }

    Diagnostic counters() const {
        static const QRegularExpression hardware(
            R"((^|[{,])(cycles|cpu-cycles|instructions|branch|cache-|stalled-|L1-|LLC-|[di]TLB-|cpu/|r[0-9a-f]{2,}\b))");
        const bool needsBranches = sampling.recordsBranches || plan.stacks == StackMethod::BranchRecords;
        if (!access.hasHardwareCounters) {
            const bool isNeeded = needsBranches || !plan.events.filter(hardware).isEmpty();
            return {"counters",
                    ifNeeded(isNeeded, Severity::Error),
                    describeUnavailability(Unavailability::NoCounters).cause,
                    {},
                    Tr::tr("CPU time can be recorded without hardware counters.")};
        }
        if (!access.hasBranchRecords)
            return {"counters", ifNeeded(needsBranches, Severity::Error),
                    Tr::tr("This CPU has hardware counters but does not support branch records.")};
        return passed("counters", Tr::tr("Hardware counters are available."));
    }

    std::optional<Diagnostic> debugInfo() const {
        if (!info.hasDebugInfo)
            return std::nullopt;
        if (*info.hasDebugInfo)
            return passed("debug-info", Tr::tr("%1 has debug information.").arg(info.program));
        if (info.isThirdParty)
            return Diagnostic{"debug-info",
                              Severity::Note,
                              Tr::tr("%1 has no debug information.").arg(info.program),
                              {},
                              Tr::tr("For its source lines, install its debug package or turn on debuginfod.")};
        return Diagnostic{"debug-info", Severity::Warning,
                          Tr::tr("%1 has no debug information. Add this to its compiler flags:").arg(info.program),
                          "-g",
                          Tr::tr("Function names come from the symbol table, if there is one; source lines and inlined "
                                 "functions are unavailable.")};
    }

    std::optional<Diagnostic> framePointers() const {
        if (!info.hasFramePointers)
            return std::nullopt;
        if (*info.hasFramePointers)
            return passed("frame-pointers", Tr::tr("%1 has frame pointers.").arg(info.program));
        const bool isNeeded = plan.stacks == StackMethod::FramePointers && !info.suitsFramePointers;
        if (info.isThirdParty)
            return Diagnostic{"frame-pointers",
                              ifNeeded(isNeeded, Severity::Warning),
                              Tr::tr("%1 has no frame pointers.").arg(info.program),
                              {},
                              access.canUnwindStackCopies()
                                  ? Tr::tr("The default unwinding method does not need frame pointers.")
                                  : QString()};
        return Diagnostic{
            "frame-pointers", ifNeeded(isNeeded, Severity::Warning),
            Tr::tr(
                "%1 has no frame pointers, so frame-pointer unwinding gives incomplete call stacks. Compile it with:")
                .arg(info.program),
            "-fno-omit-frame-pointer",
            access.canUnwindStackCopies() ? Tr::tr("The default unwinding method does not need frame pointers.")
                                          : QString()};
    }

    std::optional<Diagnostic> unwinding() const {
        if (access.canUnwindStackCopies())
            return std::nullopt;
        return Diagnostic{"unwinding",
                          ifNeeded(plan.stacks == StackMethod::Dwarf, Severity::Warning),
                          Tr::tr("Emberscope does not support DWARF unwinding on %1.").arg(access.architecture),
                          {},
                          Tr::tr("Frame-pointer unwinding (-g) works on this architecture and is the default.")};
    }

    std::optional<Diagnostic> jitSymbols() const {
        const Runtime& runtime = target.processes.isEmpty() || target.host.isRemote()
                                     ? runtimeOfProgram(QFileInfo(info.program).fileName().toStdString())
                                     : runtimeOfProcess(target.processes.front());
        return runtime.checkLaunch ? runtime.checkLaunch(plan.runtimes.launch) : std::nullopt;
    }

    // Assumes always busy CPUs: one for a program, all for the whole system.
    std::uint64_t bytesPerSecond() const {
        constexpr std::uint64_t usualStackCopy = 8192;
        const std::uint64_t sample = 400 +
                                     (plan.keepsStackCopies() ? sampling.stackLimit.value_or(usualStackCopy) : 0) +
                                     (sampling.recordsBranches ? 800 : 0);
        const std::uint64_t rate =
            std::uint64_t(plan.frequency > 0 ? plan.frequency : defaultFrequency) * plan.events.size();
        return sample * rate * (target.coversCpus() ? access.cpuCount : 1) / (plan.isCompressed ? 10 : 1);
    }

    std::optional<Diagnostic> output() const {
        if (settings.sink.isLive())
            return std::nullopt;
        const QFileInfo file(settings.sink.path);
        try {
            requireWritable(settings.sink.path, target);
        } catch (const Error& error) {
            return Diagnostic{"output", Severity::Error, describe(error)};
        }

        const auto length = std::chrono::ceil<std::chrono::seconds>(
            settings.sink.last.value_or(settings.timing.duration.value_or(std::chrono::minutes(1))));
        const std::uint64_t expected = bytesPerSecond() * length.count();
        std::error_code error;
        const std::uint64_t free = std::filesystem::space(toPath(file.absolutePath()), error).available;
        if (error)
            return std::nullopt;
        const QString finding =
            Tr::tr("Expect about %1 of data in %2; %3 is free in %4.")
                .arg(formatBytes(expected), formatDuration(std::chrono::nanoseconds(length).count()), formatBytes(free),
                     file.absolutePath());
        if (expected < free)
            return passed("space", finding);
        return Diagnostic{
            "space", Severity::Warning,
            finding + ' ' + Tr::tr("Choose another directory, lower the sample rate, or enable compression:"), "-z",
            Tr::tr("Recording stops when the disk is nearly full; the data recorded so far is kept.")};
    }
};

// In a sticky folder such as /tmp, only the owner of a file or of the folder may rename it.
bool mayRename(const QFileInfo& file) {
    struct stat folder{};
    const bool isSticky = stat(toPath(file.absolutePath()).c_str(), &folder) == 0 && (folder.st_mode & S_ISVTX) != 0;
    return !isSticky || !file.exists() || geteuid() == 0 || geteuid() == file.ownerId() || geteuid() == folder.st_uid;
}

void requireReplaceable(const QString& path, const std::vector<Path>& inputs) {
    const QFileInfo file(path);
    if (path == "-" || (file.exists() && !file.isFile()))
        throw Error(Tr::tr("Cannot record to “%1”: the output must be a regular file.").arg(path));
    const OutputFile trial(toPath(path), {.protectedFiles = inputs, .mustRename = true});
    if (!mayRename(file))
        throw Error(Tr::tr("Cannot write %1: %2").arg(path, describeErrno(EPERM)));
}

}  // namespace

std::vector<Diagnostic> checkRecording(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info,
                                       const RecordPlan& plan) {
    const Checker checker{settings, access, info, plan};
    std::vector<Diagnostic> checks{checker.recorder()};
    if (checks.front().severity == Severity::Error)  // the others would only repeat it
        return checks;
    for (const std::optional<Diagnostic>& check : std::initializer_list<std::optional<Diagnostic>>{
             checkTarget(settings.target, access, info), checkHeap(settings, info, plan), checker.features(),
             checker.kernel(), checkWholeSystem(access, settings.target.coversCpus()), checker.kernelSymbols(),
             checkTracepoints(access, plan.events), checkLoadsAndStores(settings.sampling, access), checker.counters(),
             checker.debugInfo(), checker.framePointers(), checker.unwinding(), checker.jitSymbols(),
             checker.output()}) {
        if (check)
            checks.push_back(*check);
    }
    return checks;
}

std::optional<Diagnostic> checkTarget(const Target& target, const PerfAccess& access, const TargetInfo& info) {
    if (!info.problem.isEmpty())
        return Diagnostic{"target", Severity::Error, info.problem};
    if (!target.processes.isEmpty() && !target.threads.isEmpty())
        return Diagnostic{"target", Severity::Error,
                          Tr::tr("Cannot attach to processes and threads at the same time.")};
    if (target.isAttached() && target.coversCpus())
        return Diagnostic{"target", Severity::Error,
                          Tr::tr("Cannot attach to processes and record system-wide at the same time.")};
    if (!target.cpus.isEmpty() && parseCpuList(target.cpus.toStdString()).empty())
        return Diagnostic{"target", Severity::Error,
                          Tr::tr("Invalid CPU list “%1”. Expected a list such as 0,2-3.").arg(target.cpus)};
    if (const auto bad =
            std::ranges::find_if(target.environment, [](const QString& entry) { return entry.indexOf('=') < 1; });
        bad != target.environment.end())
        return Diagnostic{"target", Severity::Error,
                          Tr::tr("Invalid environment variable “%1”. Expected NAME=VALUE.").arg(*bad)};
    if (info.isOfAnotherUser && !access.isRoot && !access.canRecordWholeCpus)
        return Diagnostic{"target",
                          Severity::Error,
                          Tr::tr("The process belongs to another user."),
                          {},
                          Tr::tr("Record as that user."),
                          RunAsRoot};
    return std::nullopt;
}

Diagnostic checkWholeSystem(const PerfAccess& access, bool isNeeded) {
    if (access.canRecordWholeCpus)
        return passed("system", Tr::tr("System-wide recording is available."));
    return {"system",
            ifNeeded(isNeeded, Severity::Error),
            Tr::tr("You do not have permission to record system-wide."),
            describeUnavailability(Unavailability::NeedsWholeCpus).command,
            Tr::tr("Launch your program or attach to it instead."),
            RunAsRoot};
}

Diagnostic checkTracepoints(const PerfAccess& access, const QStringList& events) {
    if (access.canRecordTracepoints())
        return passed("tracefs", Tr::tr("Tracepoints can be recorded."));
    const Severity severity = ifNeeded(std::ranges::any_of(events, isTracepoint), Severity::Error);
    const QString instead = Tr::tr("CPU time and page faults can be recorded without tracepoints.");
    if (!access.hasLibtraceevent)
        return {"tracefs", severity, describeUnavailability(Unavailability::NoLibtraceevent).cause, {}, instead};
    const Diagnostic unavailability = describeUnavailability(
        access.isTracefsMounted ? Unavailability::TracefsUnreadable : Unavailability::TracefsUnmounted);
    const Diagnostic why = access.canTrace ? describeUnavailability(Unavailability::NeedsKernelMode) : unavailability;
    return {"tracefs",   severity, Tr::tr("Tracepoints cannot be recorded.") + ' ' + why.cause,
            why.command, instead,  RunAsRoot};
}

void requireWritable(const QString& path, const Target& target) {
    requireReplaceable(path, target.inputFiles());
    if (QFileInfo(path).size() > 0)
        requireReplaceable(toQString(backupPathOf(toPath(path))), target.inputFiles());
}

}  // namespace ember
