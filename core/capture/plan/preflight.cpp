#include "core/capture/plan/preflight.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/capture/host/host_access.h"
#include "core/capture/plan/event_names_trial.h"
#include "core/capture/plan/recording_file.h"
#include "core/features/events/catalogue_text.h"
#include "core/runtimes/runtime.h"
#include "core/table/units.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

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
    const Target& target;
    const RecordPlan& plan;

    Diagnostic perf() const {
        if (const std::optional<Diagnostic> obstacle = findObstacle(access))
            return *obstacle;
        if (settings.isElevated &&
            (settings.host.isRemote() || !plan.isSteered || QStandardPaths::findExecutable("pkexec").isEmpty())) {
            return {"perf", Severity::Error,
                    Tr::tr("To run as root, perf needs pkexec on this machine, and must be of version 5.10 or later."),
                    settings.host.isRemote() ? "" : "sudo apt-get install pkexec",
                    settings.host.isRemote() ? Tr::tr("On another machine, log in as root.") : ""};
        }
        return passed("perf", Tr::tr("%1 is installed, and may record.").arg(access.perf));
    }

    Diagnostic features() const {
        const auto lacks = [&](const char* option) { return access.lackedOptions.contains(option); };
        if (lacks("--control") && (settings.startsPaused || !settings.controlFifo.isEmpty() || settings.isLive()))
            return {"features",
                    Severity::Error,
                    Tr::tr("Pausing and live views need perf 5.10 or later."),
                    {},
                    Tr::tr("A delay and a duration work with this one.")};
        if (lacks("--compression-level") && settings.compressionLevel)
            return {"features",
                    Severity::Warning,
                    Tr::tr("Compression needs Linux 5.12, and a perf that was built with zstd."),
                    {},
                    Tr::tr("The recording is not compressed.")};
        if (!access.lackedOptions.isEmpty())
            return {"features", Severity::Note,
                    Tr::tr("This perf or its kernel lacks: %1.").arg(access.lackedOptions.join(", "))};
        return passed("features", Tr::tr("perf has every feature that Emberscope uses."));
    }

    Diagnostic kernel() const {
        if (access.scope == Scope::UserAndKernelCode)
            return passed("kernel", Tr::tr("Time in the kernel can be recorded."));
        const bool isForWaits = settings.events.isEmpty() && settings.question == Question::Waiting;
        return {"kernel",
                Severity::Warning,
                Tr::tr("You may not record the kernel (kernel.perf_event_paranoid is %1).")
                    .arg(access.paranoidLevel.value_or(2)),
                describeLack(Lack::NeedsKernelMode).command,
                isForWaits ? Tr::tr("It is recorded when threads wait, but not where.")
                           : Tr::tr("Your own code is recorded, with its stacks; time in the kernel is left out."),
                RunAsRoot};
    }

    Diagnostic wholeSystem() const {
        if (access.canRecordWholeCpus)
            return passed("system", Tr::tr("The whole system can be recorded."));
        return {"system",
                ifNeeded(settings.coversCpus(), Severity::Error),
                Tr::tr("You may not record the whole system."),
                describeLack(Lack::NeedsWholeCpus).command,
                Tr::tr("Launch your program, or attach to it."),
                RunAsRoot};
    }

    // We read the names, and not perf, so its being root does not help.
    Diagnostic kernelSymbols() const {
        if (access.seesKernelSymbols)
            return passed("kernel-symbols", Tr::tr("The kernel’s functions can be named."));
        return {"kernel-symbols", ifNeeded(access.scope == Scope::UserAndKernelCode, Severity::Warning),
                Tr::tr("The kernel hides its addresses from you (kernel.kptr_restrict is %1).")
                    .arg(access.kernelPointerRestriction),
                "sudo sysctl kernel.kptr_restrict=0 kernel.perf_event_paranoid=1",
                Tr::tr("Frames in the kernel have addresses instead of names.")};
    }

    Diagnostic tracepoints() const {
        if (access.canRecordTracepoints())
            return passed("tracefs", Tr::tr("Tracepoints can be recorded."));
        const Severity severity = ifNeeded(std::ranges::any_of(plan.events, isTracepoint), Severity::Error);
        const QString instead = Tr::tr("CPU time and page faults need no tracepoint.");
        if (!access.hasLibtraceevent)
            return {"tracefs", severity, describeLack(Lack::NoLibtraceevent).cause, {}, instead};
        const Diagnostic lack =
            describeLack(access.isTracefsMounted ? Lack::TracefsUnreadable : Lack::TracefsUnmounted);
        const Diagnostic why = access.canTrace ? describeLack(Lack::NeedsKernelMode) : lack;
        return {"tracefs",   severity, Tr::tr("Tracepoints cannot be recorded.") + ' ' + why.cause,
                why.command, instead,  RunAsRoot};
    }

    Diagnostic counters() const {
        static const QRegularExpression hardware(
            R"((^|[{,])(cycles|cpu-cycles|instructions|branch|cache-|stalled-|L1-|LLC-|[di]TLB-|cpu/|r[0-9a-f]{2,}\b))");
        const bool needsBranches = settings.recordsBranches || plan.stacks == StackMethod::BranchRecords;
        if (!access.hasHardwareCounters) {
            const bool isNeeded = needsBranches || !plan.events.filter(hardware).isEmpty();
            return {"counters",
                    ifNeeded(isNeeded, Severity::Error),
                    describeLack(Lack::NoCounters).cause,
                    {},
                    Tr::tr("CPU time can be recorded without them.")};
        }
        if (!access.hasBranchRecords)
            return {"counters", ifNeeded(needsBranches, Severity::Error),
                    Tr::tr("This CPU has hardware counters, but keeps no branch records.")};
        return passed("counters", Tr::tr("The CPU’s hardware counters can be used."));
    }

    std::optional<Diagnostic> program() const {
        if (!target.problem.isEmpty())
            return Diagnostic{"target", Severity::Error, target.problem};
        if (!settings.processes.isEmpty() && !settings.threads.isEmpty())
            return Diagnostic{"target", Severity::Error,
                              Tr::tr("Attach either to processes or to threads, not to both.")};
        if (settings.isAttached() && settings.coversCpus())
            return Diagnostic{"target", Severity::Error,
                              Tr::tr("Record either processes or the whole system, not both.")};
        if (const auto bad =
                std::ranges::find_if(settings.environment, [](const QString& entry) { return entry.indexOf('=') < 1; });
            bad != settings.environment.end())
            return Diagnostic{"target", Severity::Error, Tr::tr("“%1” is not of the form NAME=VALUE.").arg(*bad)};
        if (target.isOfAnotherUser && !access.isRoot && !access.canRecordWholeCpus)
            return Diagnostic{"target",
                              Severity::Error,
                              Tr::tr("That process belongs to another user."),
                              {},
                              Tr::tr("Record it as that user."),
                              RunAsRoot};
        return std::nullopt;
    }

    std::optional<Diagnostic> debugInfo() const {
        if (!target.hasDebugInfo)
            return std::nullopt;
        if (*target.hasDebugInfo)
            return passed("debug-info", Tr::tr("%1 has debug information.").arg(target.program));
        return Diagnostic{
            "debug-info", Severity::Warning,
            Tr::tr("%1 has no debug information. Add this to its compiler’s flags, or install its debug package:")
                .arg(target.program),
            "-g",
            Tr::tr(
                "Functions are named by its symbols, if it has any; source lines and inlined functions are missing.")};
    }

    std::optional<Diagnostic> framePointers() const {
        if (!target.hasFramePointers)
            return std::nullopt;
        if (*target.hasFramePointers)
            return passed("frame-pointers", Tr::tr("%1 has frame pointers.").arg(target.program));
        const bool isNeeded = plan.stacks == StackMethod::FramePointers && !target.suitsFramePointers;
        return Diagnostic{
            "frame-pointers", ifNeeded(isNeeded, Severity::Warning),
            Tr::tr("%1 has no frame pointers, so stacks taken by them break. Add this to its compiler’s flags:")
                .arg(target.program),
            "-fno-omit-frame-pointer",
            access.canUnwindStackCopies() ? Tr::tr("DWARF stacks (--call-graph dwarf) work without them.") : QString()};
    }

    std::optional<Diagnostic> unwinding() const {
        if (access.canUnwindStackCopies())
            return std::nullopt;
        return Diagnostic{"unwinding",
                          ifNeeded(plan.stacks == StackMethod::Dwarf, Severity::Warning),
                          Tr::tr("Emberscope cannot unwind DWARF stacks on %1.").arg(access.architecture),
                          {},
                          Tr::tr("Frame pointers (-g) give stacks there, and are the default.")};
    }

    std::optional<Diagnostic> scriptNames() const {
        const RuntimeLaunch launch{QFileInfo(target.program).fileName(), settings.command + settings.environment,
                                   target.namesItsCode, target.namesInterpretedCode};
        const Runtime& runtime = runtimeOfProgram(launch.program.toStdString());
        return runtime.checkLaunch ? runtime.checkLaunch(launch) : std::nullopt;
    }

    // For CPUs that are always busy: one for a program, all for the system.
    std::uint64_t bytesPerSecond() const {
        constexpr std::uint64_t usualStackCopy = 8192;
        const std::uint64_t sample =
            300 + (plan.stacks == StackMethod::Dwarf ? settings.stackLimit.value_or(usualStackCopy) : 0) +
            (settings.recordsBranches ? 800 : 0);
        const std::uint64_t rate =
            std::uint64_t(plan.frequency > 0 ? plan.frequency : defaultFrequency) * plan.events.size();
        return sample * rate * (settings.coversCpus() ? access.cpuCount : 1) / (plan.isCompressed ? 10 : 1);
    }

    std::optional<Diagnostic> output() const {
        if (settings.isLive())
            return std::nullopt;
        const QFileInfo file(settings.output);
        try {
            RecordingFile::check(settings.output, settings);
        } catch (const Error& error) {
            return Diagnostic{"output", Severity::Error, describe(error)};
        }

        const auto length =
            std::chrono::ceil<std::chrono::seconds>(settings.duration.value_or(std::chrono::minutes(1)));
        const std::uint64_t expected = bytesPerSecond() * length.count();
        std::error_code error;
        const std::uint64_t free = std::filesystem::space(toPath(file.absolutePath()), error).available;
        if (error)
            return std::nullopt;
        const QString finding =
            Tr::tr("Expect about %1 in %2; %3 is free in %4.")
                .arg(formatBytes(expected), formatDuration(std::chrono::nanoseconds(length).count()), formatBytes(free),
                     file.absolutePath());
        if (expected < free)
            return passed("space", finding);
        return Diagnostic{"space", Severity::Warning,
                          finding + ' ' + Tr::tr("Choose another folder, a lower frequency, or compression:"), "-z",
                          Tr::tr("Recording stops when the disk is nearly full, and what it has is kept.")};
    }

    std::vector<Diagnostic> others() const {
        std::vector<Diagnostic> checks;
        for (const std::optional<Diagnostic>& check : std::initializer_list<std::optional<Diagnostic>>{
                 program(), features(), kernel(), wholeSystem(), kernelSymbols(), tracepoints(), counters(),
                 debugInfo(), framePointers(), unwinding(), scriptNames(), output()}) {
            if (check)
                checks.push_back(*check);
        }
        return checks;
    }
};

// The names of a question's events are known. Root's perf cannot be tried without a password, and tells them in its
// stream.
void learnEventNames(Preflight& preflight, const Preflight* earlier, const Progress& progress) {
    const RecordSettings& settings = preflight.settings;
    RecordPlan& plan = preflight.plan;
    const bool hasOwnEvents = !settings.events.isEmpty() || !settings.perfArguments.isEmpty();
    if (!hasOwnEvents || !settings.hasPauses() || !plan.isSteered || settings.isElevated || preflight.obstacle())
        return;
    const bool isKnown = earlier && earlier->settings.host == settings.host && earlier->plan.options == plan.options;
    const QStringList names =
        isKnown ? earlier->plan.pausedEvents : askPerfForEventNames(settings.host, plan.options, progress);
    if (!names.isEmpty())
        plan.pausedEvents = names;
}

}  // namespace

Preflight Preflight::run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier) {
    const PerfAccess access =
        earlier && earlier->settings.host == settings.host ? earlier->access : probeHost(settings.host, progress);
    Preflight preflight =
        judge(settings, access,
              earlier && earlier->knowsTargetOf(settings) ? earlier->target : inspectTarget(settings, progress));
    learnEventNames(preflight, earlier, progress);
    return preflight;
}

Preflight Preflight::judge(const RecordSettings& settings, const PerfAccess& access, const Target& target) {
    const PerfAccess perfs = settings.isElevated ? elevated(access) : access;
    Preflight preflight{settings, access, target, planRecording(settings, perfs, target), {}};
    const Checker checker{settings, perfs, target, preflight.plan};
    preflight.checks = {checker.perf()};
    if (!preflight.obstacle())  // the others would only repeat it
        std::ranges::copy(checker.others(), std::back_inserter(preflight.checks));
    for (Diagnostic& check : preflight.checks) {
        if (settings.host.isRemote() || settings.isElevated)  // pkexec is of no further help
            check.action = None;
    }
    return preflight;
}

bool Preflight::knowsTargetOf(const RecordSettings& other) const {
    const auto targetOf = [](const RecordSettings& of) {
        return std::tuple(of.host, of.command.value(0), of.folder, of.input, of.processes, of.threads, of.coversCpus());
    };
    return targetOf(settings) == targetOf(other);
}

const Diagnostic* Preflight::obstacle() const {
    const auto found = std::ranges::find(checks, Severity::Error, &Diagnostic::severity);
    return found == checks.end() ? nullptr : &*found;
}

std::vector<Diagnostic> Preflight::problems() const {
    std::vector<Diagnostic> problems = checks;
    std::erase_if(problems, [](const Diagnostic& check) { return check.severity < Severity::Warning; });
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    for (const QString& note : plan.notes)
        problems.push_back({"plan-adjusted", Severity::Warning, note});
    return problems;
}

}  // namespace ember
