#include "core/capture/stat/count_plan.h"

#include "core/base/error.h"
#include "core/capture/host/shell_words.h"
#include "core/capture/stat/event_choice.h"
#include "core/features/events/catalogue_text.h"
#include "core/features/events/event_spec.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace ember {
namespace {

void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw Error(otherwise);
}

// The checks of a recording hold here too, but for those of its file, stacks and names.
void checkRights(const CountSettings& settings, const CountingMachine& machine) {
    RecordSettings capture = settings.capture;
    const auto refuse = [&](const QStringList& codes) {
        for (const Diagnostic& check : Preflight::judge(capture, machine.access, {}).checks)
            require(check.severity != Severity::Error || !codes.contains(check.code.c_str()), check.text());
    };
    refuse({"perf", "target", "system", "tracefs"});
    capture.isSystemWide = settings.countsSystemToo;
    refuse({"system"});
}

QStringList notesOn(const CountSettings& settings, const CountingMachine& machine) {
    QStringList notes;
    if (!machine.access.hasHardwareCounters && (settings.capture.events.isEmpty() || settings.detail > 0))
        notes << describeLack(Lack::NoCounters).cause + ' ' + Tr::tr("Only what the kernel counts by itself is shown.");
    if (machine.access.scope == PerfAccess::Scope::UserCode)
        notes << Tr::tr(
                     "You may count only in user mode, so what the kernel does for the program is left out. To count "
                     "that too, run: %1")
                     .arg(describeLack(Lack::NeedsKernelMode).command);
    return notes;
}

QStringList targetOptions(const CountSettings& settings) {
    constexpr std::array aggregations{"",           "-A",          "--per-core", "--per-die", "--per-socket",
                                      "--per-node", "--per-thread"};
    QStringList options = perfTargetOptions(settings.capture);
    if (settings.aggregation != Aggregation::Whole)
        options << aggregations.at(raw(settings.aggregation));
    return options;
}

// Whatever stood between perf and the program would be counted with it, so pinning and the environment are set on
// perf, which hands them down. Only what would change perf itself is not.
void addProgram(PerfCommand& command) {
    const RecordSettings& capture = command.settings;
    if (capture.command.isEmpty())
        return;
    const QStringList forLoader = capture.environment.filter(QRegularExpression("^LD_"));
    if (const QStringList others = capture.environment.filter(QRegularExpression("^(?!LD_)")); !others.isEmpty())
        command.words = QStringList{"env", "--"} + others + command.words;
    if (!capture.pinnedCpus.isEmpty())
        command.words = QStringList{"taskset", "-c", capture.pinnedCpus} + command.words;
    if (!forLoader.isEmpty())
        command.program << "env" << "--" << forLoader;
    command.program << capture.command;
    // perf takes `rec`, `repo` and the like for its own subcommands, even after `--`.
    if (QString& name = command.program.front();
        name.size() > 2 && (QString("record").startsWith(name) || QString("report").startsWith(name))) {
        if (capture.host.isRemote())
            command.program.prepend("env");
        else
            name = QStandardPaths::findExecutable(name);
    }
}

RecordSettings leaderRecordingOf(const CountSettings& settings) {
    RecordSettings capture = settings.capture;
    QStringList members;
    for (const EventSpec& spec : parseEventSpecs(capture.events.join(',')))
        members << spec.text();
    capture.events = {'{' + members.join(',') + "}:S"};
    capture.period = settings.leaderPeriod;
    capture.stacks = StackMethod::None;
    capture.perfArguments = {"--no-buildid", "--no-period"};  // with periods, each hit of a tracepoint is a sample
    return capture;
}

}  // namespace

void checkTarget(const CountSettings& settings, const Progress& progress) {
    const QString problem = inspectTarget(settings.capture, progress).problem;
    require(problem.isEmpty(), problem);
}

// The text form is the only one that is whole in every locale, and the program keeps the user's.
CountPlan planCounting(const CountSettings& settings, const CountingMachine& machine) {
    require(conflictIn(settings).isEmpty(), conflictIn(settings));
    checkRights(settings, machine);
    const EventChoice choice = chooseEvents(settings, machine);
    CountPlan plan{.command = {.kind = PerfCommand::Kind::Stat,
                               .settings = settings.capture,
                               .words = {machine.access.perf, "stat", "--no-big-num"}},
                   .metrics = choice.metrics,
                   .notes = notesOn(settings, machine)};
    QStringList& words = plan.command.words;
    plan.command.settings.isElevated = false;
    for (const QString& event : choice.events)
        words << "-e" << event;
    if (!choice.metrics.isEmpty())
        words << "-M" << choice.metrics.join(',');
    if (settings.interval)
        words << "-I" << QString::number(settings.interval->count());
    if (settings.capture.delay > RecordSettings::Duration())
        words << "-D" << QString::number(settings.capture.delay->count());
    if (settings.countsSystemToo) {
        plan.system = {.kind = PerfCommand::Kind::Stat,
                       .settings = {.host = settings.capture.host},
                       .words = words + QStringList{"-a"},
                       .program = scriptCommand("announce-and-idle", {CountPlan::systemMark})};
    }
    words << targetOptions(settings);
    // Only perf knows when it has begun. But it would end only the program, and not what that has started.
    if (const auto duration = settings.capture.duration;
        duration && !settings.interval && settings.capture.command.isEmpty())
        words << "--timeout" << QString::number(std::max<qint64>(duration->count(), 10));
    if (settings.leaderPeriod)
        plan.leaderRecording = Preflight::judge(leaderRecordingOf(settings), machine.access, {});
    // With -I, perf prints nothing if the program has ended by its first look, as a brief one does that takes perf's
    // CPU. The program does not inherit this priority.
    if (settings.interval && !settings.capture.command.isEmpty() && machine.mayRaisePriority)
        words = QStringList{"chrt", "--reset-on-fork", "--fifo", "1"} + words;
    addProgram(plan.command);
    return plan;
}

QString commandLineOf(const CountPlan& plan) {
    if (plan.leaderRecording)
        return commandLineOf(plan.leaderRecording->plan, plan.leaderRecording->settings);
    const PerfCommand& command = plan.command;
    QStringList words = command.words;
    words.removeOne("--no-big-num");
    words[words.indexOf("stat") - 1] = "perf";
    if (!command.program.isEmpty())
        words << "--" << command.program;
    return command.settings.host.commandLineFor(withFolderAndInput(joinWords(words), command.settings));
}

}  // namespace ember
