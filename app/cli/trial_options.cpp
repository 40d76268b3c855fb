#include "app/cli/trial_options.h"

#include "app/cli/capture_options.h"
#include "app/cli/repeated_recording.h"
#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/capture/repeat/trial_judge.h"
#include "core/heap/heap_event.h"

namespace ember {
namespace {

constexpr int defaultWarmUps = 1;

void reportProblems(const std::vector<RecordResult>& results) {
    if (const QString failure = failureOfTrial(results); !failure.isEmpty())
        throw Error(failure);
    QStringList messages;
    for (const RecordResult& result : results) {
        for (const Diagnostic& warning : result.warnings)
            messages << warning.message();
    }
    messages.removeDuplicates();
    std::ranges::for_each(messages, printWarning);
}

}  // namespace

void TrialOptions::declare(Syntax& syntax) {
    const QString repeatHelp = Tr::tr("With --run, record each command at most N times (default: %1)");
    const QString budgetHelp = Tr::tr("With --run, stop after SECONDS (default without --repeat: %1)");
    syntax.options.insert(
        syntax.options.end(),
        {{"--run", "", Tr::tr("BEFORE and AFTER are commands: record them in turns until the verdict is clear"),
          setTo(m_isWanted, true)},
         repeatOption(m_settings.repeats.runs, repeatHelp.arg(TrialSettings::defaultMaxRuns)),
         warmUpOption(m_settings.repeats.warmUps, defaultWarmUps),
         {"--budget", "SECONDS", budgetHelp.arg(TrialSettings::defaultBudget.count()),
          [this](Word word) { m_budget = parseSeconds(word); }},
         questionOption(m_settings.sampling),
         heapIntervalOption(m_settings.sampling),
         runtimesOption(m_settings),
         {"-F,--freq", "HZ", Tr::tr("With --run, the sample rate in Hz"),
          [this](Word word) { m_settings.sampling.frequency = parseInteger(word, 1); }},
         {"--ignore-failure", "", Tr::tr("With --run, go on if a command exits with an error"),
          setTo(m_ignoresFailure, true)},
         {"--keep", "DIR", Tr::tr("With --run, keep the runs as before.data and after.data in DIR"),
          takeText(m_keptIn)}});
}

bool TrialOptions::isWanted() const {
    if (!m_isWanted && (m_settings != RecordSettings() || m_budget || m_ignoresFailure || !m_keptIn.empty()))
        throw UsageError(Tr::tr("The options for recording apply only with --run."));
    return m_isWanted;
}

void TrialOptions::createFolderToKeepIn() const {
    if (std::error_code error; !m_keptIn.empty() && !std::filesystem::create_directories(m_keptIn, error) && error)
        throw Error(Tr::tr("Cannot write %1: %2").arg(toQString(m_keptIn), describeErrno(error.value())));
}

// The event to compare is recorded, unless it is derived from what a question records.
RecordSettings TrialOptions::settingsFor(const Path& command, const std::optional<std::string>& event) const {
    RecordSettings settings = m_settings;
    settings.target.command = wordsToLaunch(exactText(command));
    if (settings.target.command.isEmpty())
        throw UsageError(Tr::tr("--run needs two commands, each in quotes: the one before, then the one after."));
    if (!event || settings.sampling.question != Question::CpuTime)
        return settings;
    if (HeapEvent::of({.name = *event}))
        settings.sampling.question = Question::Memory;
    else if (*event != wallTimeEventName && *event != offCpuEventName &&
             event->find_first_not_of("0123456789") != std::string::npos)
        settings.sampling.events = QStringList{exactText(*event)};
    return settings;
}

std::array<OpenedRecording, 2> TrialOptions::record(std::span<const Path> commands, RecordingOptions& input,
                                                    Basis basis, std::optional<double> gate) const {
    if (commands.size() != 2)
        throw UsageError(Tr::tr("--run needs two commands, each in quotes: the one before, then the one after."));
    const TemporaryFolder scratch;
    const Path folder = m_keptIn.empty() ? toPath(scratch.filePath({})) : m_keptIn;
    std::vector<RecordSettings> settings =
        mapped(commands, [&](const Path& command) { return settingsFor(command, input.eventWord()); });
    settings[0].sink.path = toQString(folder / "before.data");
    settings[1].sink.path = toQString(folder / "after.data");

    const auto judge = std::make_shared<TrialJudge>(
        TrialSettings{.maxRuns = m_settings.repeats.runs,
                      .budget = m_budget,
                      .warmUps = m_settings.repeats.warmUps.value_or(defaultWarmUps),
                      .ignoresFailure = m_ignoresFailure,
                      .gate = gate,
                      .load = input.loadOptions(),
                      .profileOf = [&input, basis](std::shared_ptr<const Document> document) {
                          return input.filtered(std::move(document), basis);
                      }});
    reportProblems(recordRepeatedly(mapped(settings, passPreflight), judge->plan(), ProgramStreams::Hidden));
    auto [before, after] = judge->recordings();
    return {OpenedRecording{{commands[0]}, input.symbols(), std::move(before)},
            OpenedRecording{{commands[1]}, input.symbols(), std::move(after)}};
}

}  // namespace ember
