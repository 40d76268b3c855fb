#include "app/cli/capture_options.h"

#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/capture/plan/questions.h"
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
        throw UsageError(Tr::tr("“%1” is not valid UTF-8, so it cannot be passed on exactly.").arg(text));
    return text;
}

std::chrono::milliseconds parseSeconds(const std::string& word) {
    constexpr int longest = 2'000'000;  // a QTimer counts milliseconds in an int
    const QString text = QString::fromStdString(word);
    const double seconds = text.toDouble();
    if (!std::isfinite(seconds) || seconds <= 0 || seconds > longest)
        throw UsageError(Tr::tr("“%1” is not a number of seconds above 0 and up to %2.").arg(text).arg(longest));
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

std::vector<Option> hostOptions(Host& host) {
    return {{"--ssh", "HOST", Tr::tr("Run perf on this machine, through ssh"), takeExactText(host.destination)},
            {"--ssh-config", "FILE", Tr::tr("Use this instead of ~/.ssh/config"), takeExactText(host.sshConfig)}};
}

Option elevationOption(RecordSettings& settings) {
    return {"--elevate", "", Tr::tr("Open the events as root, through pkexec; the program still runs as you"),
            setTo(settings.isElevated, true)};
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
         {"-C,--cpu", "LIST", Tr::tr("All that runs on these CPUs, such as 0,2-3"), takeExactText(target.cpus)},
         {"-G,--cgroup", "NAME", Tr::tr("All that runs in this cgroup"), takeExactText(target.cgroup)},
         {"--folder", "DIR", Tr::tr("Run the program in this folder"), takeExactText(target.folder)},
         {"--env", "NAME=VALUE", Tr::tr("Set a variable for the program; repeatable"),
          [&target](Word word) { target.environment << exactText(word); }},
         {"--stdin", "FILE", Tr::tr("Give the program this file as its input"), takeExactText(target.input)},
         {"--pin", "LIST", Tr::tr("Let the program run only on these CPUs"), takeExactText(target.pinnedCpus)}});
    std::ranges::move(hostOptions(target.host), std::back_inserter(syntax.options));
}

void CaptureOptions::declare(Syntax& syntax) {
    std::ranges::move(samplingOptions(), std::inserter(syntax.options, syntax.options.begin()));
    declareTarget(syntax, settings.target);
    syntax.options.push_back(elevationOption(settings));
}

std::vector<Option> CaptureOptions::samplingOptions() {
    std::vector<std::pair<std::string, Question>> questions;
    questions.reserve(questionWords.size());
    for (const char* word : questionWords)
        questions.emplace_back(word, Question(questions.size()));
    return {
        {"--question", "WORD",
         Tr::tr("Choose the events by what you ask: cpu (default), waiting, cache-misses, branch-misses, "
                "page-faults or syscalls"),
         takeChoice<Question>(settings.sampling.question, questions)},
        {"-e,--event", "EVENT", Tr::tr("What to sample; repeatable (default: cycles, or else cpu-clock)"),
         [this](Word word) { settings.sampling.events << exactText(word); }},
        {"-F,--freq", "HZ|max", Tr::tr("Samples per second (default: 999, for top 499)"),
         [this](Word word) { settings.sampling.frequency = word == "max" ? highestFrequency : parseInteger(word, 1); }},
        {"-c,--count", "PERIOD", Tr::tr("Take a sample each time the event has occurred this often"),
         [this](Word word) { settings.sampling.period = parseInteger<std::uint64_t>(word, 1); }},
        {"-g", "", Tr::tr("Take stacks from frame pointers, unless --call-graph says otherwise"),
         setTo(settings.sampling.stacks, StackMethod::FramePointers)},
        {"--call-graph", "KIND",
         Tr::tr("How to take stacks: fp[,FRAMES], lbr, none, or dwarf[,BYTES] for raw copies (default: unwind them "
                "while recording)"),
         [this](Word word) { takeCallGraph(word); }},
        {"-m,--mmap-pages", "PAGES|SIZE", Tr::tr("The buffer for each CPU, such as 1024 or 8M"),
         takeExactText(settings.sampling.bufferSize)},
        {"--duration", "SECONDS", Tr::tr("Stop after recording for this long; a launched program is ended"),
         [this](Word word) { settings.timing.duration = parseSeconds(word); }},
        {"--recorder", "WORD",
         Tr::tr("What opens the events: own, perf, or auto for our own unless perf is needed (default)"),
         takeChoice<RecorderChoice>(
             settings.recorder,
             {{"auto", RecorderChoice::Automatic}, {"own", RecorderChoice::Own}, {"perf", RecorderChoice::Perf}})},
        {"--perf-arg", "WORD", Tr::tr("Hand a word to perf record as it is; repeatable"),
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
        throw UsageError(Tr::tr("Only dwarf and fp take a limit."));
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
        throw UsageError(Tr::tr("Give either a frequency (-F) or a period (-c), not both."));
    if (!settings.sampling.events.isEmpty() && settings.sampling.question != Question::CpuTime)
        throw UsageError(Tr::tr("Give either a question or events (-e), not both."));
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
            text += '\n' + Tr::tr("Or add --elevate, to open the events as root.");
        if (problem.severity == Severity::Error)
            throw Error(text);
        printWarning(text);
    }
    if (!preflight.plan.ownRequest && settings.recorder == RecorderChoice::Automatic)
        printNote(describeRecorder(preflight.plan));
    return preflight;
}

void printNoteOnStackCopies(const RecordPlan& plan) {
    if (plan.keepsStackCopies())
        printNote(Tr::tr("The file’s stack copies hold parts of the program’s memory. To share it, export a .ember."));
}

}  // namespace ember
