#include "core/capture/repeat/repeater.h"

#include "core/table/mapped.h"

#include <QRandomGenerator>

namespace ember {

QString whyNotRepeatable(const RecordSettings& settings) {
    if (settings.target.command.isEmpty() && !settings.timing.duration)
        return Tr::tr("Repeated runs need a program to launch, or a duration.");
    if (settings.sink.last || settings.control.startsPaused)
        return Tr::tr("Repeated runs cannot start paused, or keep only their last seconds.");
    if (settings.isElevated)
        return Tr::tr("Repeated runs cannot be recorded through pkexec, which would ask for the password each time.");
    return {};
}

Repeater::Plan Repeater::Plan::of(const RecordSettings& settings) {
    return {.warmUps = settings.repeats.warmUps.value_or(0), .maxRounds = settings.repeats.runs.value_or(1)};
}

Repeater::Repeater(const std::vector<Preflight>& commands, Plan plan, Callbacks callbacks)
    : m_plan(std::move(plan)), m_callbacks(std::move(callbacks)), m_round(-m_plan.warmUps) {
    for (Preflight preflight : commands) {
        RecordSettings& settings = preflight.settings;
        if (const QString objection = whyNotRepeatable(settings); !objection.isEmpty())
            throw Error(objection);
        auto archive = std::make_shared<ArchiveFile>(settings.sink.path, settings.target, m_plan.trial);
        auto folder = std::make_unique<TemporaryFolder>(QFileInfo(archive->path()).path());
        settings.sink.path = folder->filePath("run.data");
        m_commands.push_back({std::move(preflight), std::move(archive), std::move(folder)});
    }
    m_nextRun.setSingleShot(true);
    m_nextRun.callOnTimeout([this] { startRun(); });
    m_clock.start();
    startRound();
}

QString Repeater::status() const {
    if (m_round < 0)
        return Tr::tr("Warming up…");
    const QString text = m_plan.isEnough ? Tr::tr("Run %1 of at most %2…") : Tr::tr("Run %1 of %2…");
    return text.arg(std::min(m_round + 1, m_plan.maxRounds)).arg(m_plan.maxRounds);
}

// With a random order, whatever favours the first or the second run of a round cannot favour a command.
void Repeater::startRound() {
    m_waiting = mapped(m_commands, [](Command& command) { return &command; });
    std::shuffle(m_waiting.begin(), m_waiting.end(), *QRandomGenerator::global());
    m_roundClock.start();
    m_nextRun.start(0);
}

void Repeater::startRun() {
    m_recorder.reset();
    if (m_isStopping) {
        finish({});
    } else if (m_waiting.empty()) {
        endRound();
    } else {
        Command& command = *m_waiting.back();
        m_waiting.pop_back();
        if (m_callbacks.runStarting)
            m_callbacks.runStarting();
        try {
            QFile::remove(command.nextRun());
            const auto take = [this, &command](const RecordResult& result) { takeRun(command, result); };
            m_recorder.emplace(command.preflight,
                               Recorder::Callbacks{.printed = m_callbacks.printed, .finished = take});
        } catch (const Error& error) {
            finish(describe(error));
        }
    }
}

void Repeater::takeRun(Command& command, const RecordResult& result) {
    QString failure = result.failure;
    QString exit;
    for (const Diagnostic& warning : result.warnings) {
        exit = warning.code == "program-failed" ? warning.cause : exit;
        failure = warning.code == "truncated" ? warning.cause : failure;
    }
    if (m_round == 0)
        command.firstExit = exit;
    if (failure.isEmpty() && m_plan.exits == Exits::Successful)
        failure = exit;
    else if (failure.isEmpty() && m_plan.exits == Exits::Alike && exit != command.firstExit.value_or(exit))
        failure =
            (Tr::tr("Run %1 ended differently from the first, so only the runs before it are kept.").arg(m_round + 1) +
             ' ' + exit)
                .trimmed();

    command.lastRun = result;
    if (failure.isEmpty() || m_isStopping)
        m_nextRun.start(0);  // a recorder cannot be destroyed from its own callback
    else
        finish(Tr::tr("%1: %2").arg(command.preflight.settings.target.title(), failure));
}

void Repeater::Command::keepLastRun() {
    kept.samples += lastRun.samples;
    for (const Diagnostic& warning : lastRun.warnings) {
        if (!SampleTally::explains(warning) && std::ranges::count(kept.warnings, warning.code, &Diagnostic::code) == 0)
            kept.warnings.push_back(warning);
    }
}

void Repeater::endRound() {
    if (m_round < 0) {
        ++m_round;
        startRound();
        return;
    }
    m_adding.start(
        [archives = mapped(m_commands, &Command::archive), runs = mapped(m_commands, &Command::nextRun),
         isEnough = m_plan.isEnough](Progress& progress) {
            for (std::size_t index = 0; index < runs.size(); ++index)
                archives[index]->add(runs[index], progress);
            return isEnough && isEnough(runs, progress);
        },
        [this](bool isEnough) {
            std::ranges::for_each(m_commands, &Command::keepLastRun);
            if (++m_round < m_plan.maxRounds && !isEnough && hasTimeForAnother())
                startRound();
            else
                finish({});
        },
        [this](const QString& message) { finish(message); });
}

bool Repeater::hasTimeForAnother() {
    m_longestRound = std::max(m_longestRound, m_roundClock.elapsed());
    return !m_plan.budget || m_round < m_plan.minRounds || m_clock.elapsed() + m_longestRound <= m_plan.budget->count();
}

void Repeater::stop() {
    m_isStopping = true;
    if (m_recorder && !m_nextRun.isActive())
        m_recorder->stop();
}

// A failure after some rounds ends it early, but loses none of them.
void Repeater::finish(const QString& failure) {
    const QString stopped = Tr::tr("Recording was stopped before the first run had ended.");
    std::vector<RecordResult> results;
    for (Command& command : m_commands) {
        RecordResult& result = results.emplace_back(command.kept);
        result.warn("output", command.archive->note());
        result.warn("ended-early", failure);
        try {
            if (rounds() == 0)
                throw Error(failure.isEmpty() ? stopped : failure);
            result.path = command.archive->finish();
            result.warnOfSamples();
        } catch (const Error& error) {
            result.failure = describe(error);
        }
        command.archive.reset();
        command.folder.reset();
    }
    m_callbacks.finished(results);
}

}  // namespace ember
