#include "app/cli/capture_options.h"

#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/capture/plan/questions.h"
#include "core/heap/heap_event.h"
#include "core/table/diagnostic_data.h"
#include "core/table/plain_text.h"

#include <cmath>

namespace ember {
namespace {

auto takeExactText(QString& target) {
    return [&target](Word word) { target = exactText(word); };
}

auto takeIds(QList<Pid>& ids) {
    return [&ids](Word word) {
        for (const QString& id : exactText(word).split(','))
            ids << parseInteger(id.toStdString(), 1);
    };
}

}  // namespace

QString exactText(const std::string& word) {
    QString text = QString::fromStdString(word);
    if (text.toStdString() != word)
        throw UsageError(Tr::tr("“%1” is not valid UTF-8 and cannot be passed on unchanged.").arg(text));
    return text;
}

std::chrono::milliseconds parseSeconds(const std::string& word) {
    constexpr int longest = 2'000'000;  // a QTimer counts milliseconds in an int
    const QString text = QString::fromStdString(word);
    const double seconds = text.toDouble();
    if (!std::isfinite(seconds) || seconds <= 0 || seconds > longest)
        throw UsageError(
            Tr::tr("Invalid value “%1”: expected a number of seconds above 0 and at most %2.").arg(text).arg(longest));
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

std::vector<Option> hostOptions(Host& host) {
    return {{"--ssh", "HOST", Tr::tr("Record on HOST over SSH"), takeExactText(host.destination)},
            {"--ssh-config", "FILE", Tr::tr("Use FILE instead of ~/.ssh/config"), takeExactText(host.sshConfig)}};
}

Option elevationOption(RecordSettings& settings) {
    return {"--elevate", "", Tr::tr("Open the events as root via pkexec; the program still runs as your user"),
            setTo(settings.isElevated, true)};
}

Option runtimesOption(RecordSettings& settings) {
    return {"--no-runtimes", "",
            Tr::tr("Do not set up Java, Node, .NET and Python for profiling; add nothing to the environment"),
            setTo(settings.preparesRuntimes, false)};
}

Option heapIntervalOption(Sampling& sampling) {
    return {
        "--heap-interval", "BYTES",
        Tr::tr("For memory: sample allocations once in BYTES on average; 1 takes every one (default: 32768)"),
        [&sampling](Word word) { sampling.heapInterval = parseInteger<std::uint64_t>(word, 1, largestHeapInterval); }};
}

Option questionOption(Sampling& sampling) {
    std::vector<std::pair<std::string, Question>> questions;
    questions.reserve(questionWords.size());
    for (const char* word : questionWords)
        questions.emplace_back(word, Question(questions.size()));
    return {
        "--question", "WORD",
        Tr::tr("Choose the events by analysis type: cpu (default), waiting, cache-misses, branch-misses, page-faults, "
               "syscalls, memory or data-accesses"),
        takeChoice<Question>(sampling.question, questions)};
}

void declareTarget(Syntax& syntax, Target& target) {
    syntax.operands = "[[--] PROGRAM [ARGUMENT...]]";
    syntax.takeOperand = [&target](Word word) { target.command << exactText(word); };
    syntax.endsAtFirstOperand = true;
    syntax.options.insert(
        syntax.options.begin(),
        {{"-p,--pid", "PID,…", Tr::tr("Attach to these processes"), takeIds(target.processes)},
         {"-t,--tid", "TID,…", Tr::tr("Attach to these threads"), takeIds(target.threads)},
         {"-a,--all-cpus", "", Tr::tr("The whole system"), setTo(target.isSystemWide, true)},
         {"-C,--cpu", "LIST", Tr::tr("Profile everything on these CPUs, such as 0,2-3"), takeExactText(target.cpus)},
         {"-G,--cgroup", "NAME", Tr::tr("Profile everything in this cgroup"), takeExactText(target.cgroup)},
         {"--folder", "DIR", Tr::tr("Working directory of the program"), takeExactText(target.folder)},
         {"--env", "NAME=VALUE", Tr::tr("Set an environment variable for the program; repeatable"),
          [&target](Word word) { target.environment << exactText(word); }},
         {"--stdin", "FILE", Tr::tr("Redirect the program’s standard input from FILE"), takeExactText(target.input)},
         {"--pin", "LIST", Tr::tr("Pin the program to these CPUs"), takeExactText(target.pinnedCpus)}});
    std::ranges::move(hostOptions(target.host), std::back_inserter(syntax.options));
}

void CaptureOptions::declare(Syntax& syntax) {
    std::ranges::move(samplingOptions(), std::inserter(syntax.options, syntax.options.begin()));
    declareTarget(syntax, settings.target);
    syntax.options.push_back(runtimesOption(settings));
    syntax.options.push_back(elevationOption(settings));
}

std::vector<Option> CaptureOptions::samplingOptions() {
    return {
        questionOption(settings.sampling),
        heapIntervalOption(settings.sampling),
        {"-e,--event", "EVENT", Tr::tr("Event to sample; repeatable (default: cycles, or cpu-clock if unavailable)"),
         [this](Word word) {
             if (HeapEvent::of({.name = word}))
                 throw UsageError(Tr::tr("“%1” is recorded with “--question memory”.").arg(exactText(word)));
             settings.sampling.events << exactText(word);
         }},
        {"-F,--freq", "HZ|max", Tr::tr("Sample rate in Hz (default: 999; 499 for top)"),
         [this](Word word) { settings.sampling.frequency = word == "max" ? highestFrequency : parseInteger(word, 1); }},
        {"-c,--count", "PERIOD", Tr::tr("Sample period: take one sample every PERIOD events"),
         [this](Word word) { settings.sampling.period = parseInteger<std::uint64_t>(word, 1); }},
        {"-g", "", Tr::tr("Record call stacks using frame pointers, unless --call-graph overrides it"),
         setTo(settings.sampling.stacks, StackMethod::FramePointers)},
        {"--call-graph", "KIND",
         Tr::tr("Call stack method: fp[,FRAMES], lbr, none, or dwarf[,BYTES] for raw stack copies (default: unwind "
                "while recording)"),
         [this](Word word) { takeCallGraph(word); }},
        {"-m,--mmap-pages", "PAGES|SIZE", Tr::tr("Buffer size per CPU, such as 1024 or 8M"),
         takeExactText(settings.sampling.bufferSize)},
        {"--duration", "SECONDS", Tr::tr("Stop recording after SECONDS; a launched program is terminated"),
         [this](Word word) { settings.timing.duration = parseSeconds(word); }},
        {"--recorder", "WORD",
         Tr::tr("Recorder to use: own (built-in), perf, or auto (default), which uses perf only when needed"),
         takeChoice<RecorderChoice>(
             settings.recorder,
             {{"auto", RecorderChoice::Automatic}, {"own", RecorderChoice::Own}, {"perf", RecorderChoice::Perf}})},
        {"--perf-arg", "WORD", Tr::tr("Pass an extra argument to perf record; repeatable"),
         [this](Word word) { settings.perfArguments << exactText(word); }}};
}

void CaptureOptions::takeCallGraph(const std::string& word) {
    using enum StackMethod;
    const std::size_t comma = word.find(',');
    takeChoice<StackMethod>(m_stacks,
                            {{"dwarf", Dwarf}, {"fp", FramePointers}, {"lbr", BranchRecords}, {"none", None}})(
        word.substr(0, comma));
    settings.sampling.stackLimit.reset();
    if (comma == std::string::npos)
        return;
    if (m_stacks != Dwarf && m_stacks != FramePointers)
        throw UsageError(Tr::tr("Only dwarf and fp accept a limit."));
    settings.sampling.stackLimit = parseInteger(word.substr(comma + 1), 1, largestStackCopy);
}

// The values that an option replaces, rather than adds to, are restored only after all options are read.
void CaptureOptions::startFrom(const RecordSettings& setup) {
    settings = m_setup = setup;
    settings.target.command.clear();
    settings.target.processes.clear();
    settings.target.threads.clear();
    settings.sampling.frequency.reset();
    settings.sampling.period.reset();
}

void CaptureOptions::keepWhatWasNotReplaced() {
    if (settings.target.command.isEmpty())
        settings.target.command = m_setup.target.command;
    if (settings.target.processes.isEmpty())
        settings.target.processes = m_setup.target.processes;
    if (settings.target.threads.isEmpty())
        settings.target.threads = m_setup.target.threads;
    if (!settings.sampling.frequency && !settings.sampling.period) {
        settings.sampling.frequency = m_setup.sampling.frequency;
        settings.sampling.period = m_setup.sampling.period;
    }
}

const RecordSettings& CaptureOptions::finish() {
    keepWhatWasNotReplaced();
    if (settings.sampling.frequency && settings.sampling.period)
        throw UsageError(Tr::tr("Specify either a frequency (-F) or a period (-c), not both."));
    if (!settings.sampling.events.isEmpty() && settings.sampling.question != Question::CpuTime)
        throw UsageError(Tr::tr("Specify either --question or events (-e), not both."));
    if (settings.sampling.heapInterval != m_setup.sampling.heapInterval &&
        settings.sampling.question != Question::Memory)
        throw UsageError(Tr::tr("--heap-interval requires --question memory."));
    settings.sampling.stacks = m_stacks.value_or(settings.sampling.stacks);
    return settings;
}

void printChecks(const std::vector<Diagnostic>& checks, TableFormat format) {
    static constexpr std::array marks{"✓ ", "- ", "! ", "✗ "};
    QString text;
    for (const Diagnostic& check : checks) {
        QStringList lines = check.text().split('\n');
        std::ranges::transform(lines, lines.begin(), [](const QString& line) { return printable(line); });
        text += marks.at(raw(check.severity)) + lines.join("\n  ") + '\n';
    }
    printResult(TableOutput(format).paragraph(text).data(
        "checks", [&] { return diagnosticData(checks, {"code", "verdict", "finding", "fix", "instead"}); }));
}

Preflight passPreflight(const RecordSettings& settings) {
    Preflight preflight = Preflight::run(settings, Progress());
    for (const Diagnostic& problem : preflight.problems()) {
        QString text = problem.text();
        if (problem.action == Diagnostic::Action::RunAsRoot)
            text += '\n' + Tr::tr("Or add --elevate to open the events as root.");
        if (problem.severity == Severity::Error)
            throw Error(text);
        printWarning(text);
    }
    if (!preflight.plan.ownRequest && settings.recorder == RecorderChoice::Automatic)
        printNote(describeRecorder(preflight.plan));
    if (const QString additions = preflight.plan.runtimes.describe(true); !additions.isEmpty())
        printNote(additions);
    return preflight;
}

void printNoteOnStackCopies(const RecordPlan& plan) {
    if (plan.keepsStackCopies())
        printNote(Tr::tr("The file’s stack copies contain parts of the program’s memory, which can include secrets. To "
                         "share the recording, export it as .ember."));
}

}  // namespace ember
