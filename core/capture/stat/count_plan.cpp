#include "core/capture/stat/count_plan.h"

#include "core/base/error.h"
#include "core/capture/host/refusals.h"
#include "core/capture/plan/checks.h"
#include "core/features/events/catalogue_text.h"
#include "core/features/events/event_spec.h"
#include "core/table/mapped.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace ember {
namespace {

void requireRights(const CountSettings& settings, const PerfAccess& access) {
    for (const std::optional<Diagnostic>& check : std::initializer_list<std::optional<Diagnostic>>{
             findObstacle(access), checkTarget(settings.target, access),
             checkWholeSystem(access, settings.target.coversCpus()), checkTracepoints(access, settings.events),
             checkWholeSystem(access, settings.countsSystemToo)}) {
        if (check && check->severity == Severity::Error)
            throw Error(check->text());
    }
}

QStringList notesOn(const CountSettings& settings, const CountingMachine& machine) {
    QStringList notes;
    if (!machine.access.hasHardwareCounters && (settings.events.isEmpty() || settings.detail > 0))
        notes << describeUnavailability(Unavailability::NoCounters).cause + ' ' +
                     Tr::tr("Only software events are shown.");
    if (machine.access.scope == PerfAccess::Scope::UserCode)
        notes << Tr::tr("You only have permission to count in user mode, so kernel activity is excluded from all "
                        "events except the clocks. To include it, run: %1")
                     .arg(describeUnavailability(Unavailability::NeedsKernelMode).command);
    return notes;
}

QStringList targetOptions(const CountSettings& settings) {
    constexpr std::array aggregations{"",           "-A",          "--per-core", "--per-die", "--per-socket",
                                      "--per-node", "--per-thread"};
    QStringList options = settings.target.perfOptions();
    if (settings.aggregation != Aggregation::Whole)
        options << aggregations.at(raw(settings.aggregation));
    return options;
}

// A launcher between perf and the program would be counted too, so pinning and the environment are set on
// perf and inherited. PATH and LD_ variables are the exception, since they would affect perf itself.
void addProgram(PerfCommand& command) {
    const Target& target = command.target;
    if (target.command.isEmpty())
        return;
    const QStringList afterPerf = target.environment.filter(QRegularExpression("^(LD_|PATH=)"));
    if (const QStringList others = target.environment.filter(QRegularExpression("^(?!LD_|PATH=)")); !others.isEmpty())
        command.words = QStringList{"env", "--"} + others + command.words;
    if (!target.pinnedCpus.isEmpty())
        command.words = QStringList{"taskset", "-c", target.pinnedCpus} + command.words;
    if (!afterPerf.isEmpty())
        command.program << "env" << "--" << afterPerf;
    command.program << target.command;
    // perf takes `rec`, `repo` and the like for its own subcommands, even after `--`.
    if (QString& name = command.program.front();
        name.size() > 2 && (QString("record").startsWith(name) || QString("report").startsWith(name))) {
        if (target.host.isRemote())
            command.program.prepend("env");
        else
            name = QStandardPaths::findExecutable(name);
    }
}

RecordSettings leaderRecordingOf(const CountSettings& settings) {
    const QStringList members = mapped(parseEventSpecs(settings.events.join(',')), &EventSpec::text);
    return {.target = settings.target,
            .sampling = {.events = {'{' + members.join(',') + "}:S"},
                         .period = settings.leaderPeriod,
                         .stacks = StackMethod::None},
            .timing = settings.timing,
            .perfArguments = {"--no-buildid", "--no-period"},  // with periods, each hit of a tracepoint is a sample
            .preparesRuntimes = false};
}

}  // namespace

QString conflictIn(const CountSettings& settings) {
    using enum Aggregation;
    const Target& target = settings.target;
    if (target.isLaunch() && target.command.value(0).isEmpty())
        return Tr::tr("Specify the program to count.");
    if (settings.aggregation != Whole && settings.aggregation != PerThread && !target.coversCpus())
        return Tr::tr("Aggregating by CPU, core or socket requires system-wide counting or a CPU list (-a, -C).");
    if (settings.aggregation == PerThread && target.isLaunch())
        return Tr::tr("Aggregating by thread requires a running process or system-wide counting (-p, -a).");
    if (settings.countsSystemToo && target.coversCpus())
        return Tr::tr(
            "System-wide counts can only be added when the target is a program or a process, not the whole system.");
    if ((settings.repeats > 1 || settings.drillsToBottleneck) && target.command.isEmpty() && !settings.timing.duration)
        return Tr::tr("Multiple runs require a command or a duration, so that each run ends on its own.");
    if (settings.repeats > 1 && (settings.interval || settings.leaderPeriod))
        return Tr::tr("Repeated runs cannot be combined with intervals.");
    const CountSettings onlyLeader{
        .target = target, .timing = settings.timing, .events = settings.events, .leaderPeriod = settings.leaderPeriod};
    if (settings.leaderPeriod && (settings != onlyLeader || !settings.events.join(',').contains(',')))
        return Tr::tr("To read the counters every N events, specify the group leader and at least one other event, "
                      "with no other counting or aggregation options.");
    return {};
}

void requireTarget(const Target& target, const Progress& progress) {
    if (const QString problem = inspectTarget(target, progress).problem; !problem.isEmpty())
        throw Error(problem);
}

// Only perf's text output parses without loss in every locale, so with it the program can keep the user's locale.
CountPlan planCounting(const CountSettings& settings, const CountingMachine& machine) {
    if (const QString conflict = conflictIn(settings); !conflict.isEmpty())
        throw Error(conflict);
    requireRights(settings, machine.access);
    const EventChoice choice = chooseEvents(settings, machine);
    CountPlan plan{.command = {.kind = PerfCommand::Kind::Stat,
                               .target = settings.target,
                               .words = {machine.access.perfCommand, "stat", "--no-big-num"}},
                   .timing = settings.timing,
                   .metrics = choice.metrics,
                   .notes = notesOn(settings, machine)};
    QStringList& words = plan.command.words;
    for (const QString& event : choice.events)
        words << "-e" << event;
    if (!choice.metrics.isEmpty())
        words << "-M" << choice.metrics.join(',');
    if (settings.interval)
        words << "-I" << QString::number(settings.interval->count());
    if (settings.timing.delay > std::chrono::milliseconds())
        words << "-D" << QString::number(settings.timing.delay->count());
    if (settings.countsSystemToo) {
        plan.system = {.kind = PerfCommand::Kind::Stat,
                       .target = {.host = settings.target.host},
                       .words = words + QStringList{"-a"},
                       .program = scriptCommand("announce-and-idle", {CountPlan::systemMark})};
    }
    words << targetOptions(settings);
    // Only perf knows when counting has begun. With a program we keep the time, since --timeout spares its children.
    if (const auto duration = settings.timing.duration;
        duration && !settings.interval && settings.target.command.isEmpty())
        words << "--timeout" << QString::number(std::max<qint64>(duration->count(), 10));
    if (settings.leaderPeriod)
        plan.leaderRecording = Preflight::judge(leaderRecordingOf(settings), machine.access, {});
    // With -I, perf prints nothing if the program ends before perf first runs again, as a brief one on perf's CPU does.
    // The program does not inherit this priority.
    if (settings.interval && !settings.target.command.isEmpty() && machine.mayRaisePriority)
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
    return command.target.commandLineFor(words);
}

}  // namespace ember
