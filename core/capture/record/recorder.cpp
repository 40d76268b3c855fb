#include "core/capture/record/recorder.h"

#include "core/capture/plan/event_names_trial.h"
#include "core/capture/plan/output_check.h"
#include "core/capture/plan/perf_refusal.h"
#include "core/capture/plan/program_environment.h"
#include "core/capture/record/kept_files.h"
#include "core/capture/record/remote_files.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr int fewestUsefulSamples = 10;

}  // namespace

Recorder::Recorder(Preflight preflight, Callbacks callbacks)
    : m_preflight(std::move(preflight)), m_callbacks(std::move(callbacks)) {
    if (!settings().controlFifo.isEmpty())
        m_control.emplace(settings().controlFifo).onLine([this](const QByteArray& command) { obey(command); });
    if (!settings().acknowledgementFifo.isEmpty())
        m_acknowledgements.emplace(settings().acknowledgementFifo);
    m_output.emplace(settings().output, settings());
    for (QTimer* timer : {&m_delay, &m_duration, &m_settling}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    m_delay.callOnTimeout([this] { setPaused(false); });
    m_duration.callOnTimeout([this] { stop(); });
    m_settling.callOnTimeout([this] { settle(); });
    m_diskWatch.callOnTimeout([this] { watchDisk(); });
    m_diskWatch.start(100ms);

    if (keepsBuilds(settings()))
        m_builds.emplace(settings());
    m_wantsPause = settings().beginsLate();
    Preflight toPartialFile = m_preflight;
    toPartialFile.settings.output = m_output->path();
    m_perf =
        PerfProcess::start(toPartialFile, {.streamed = [this](const QByteArray& data) { store(data); },
                                           .printed = m_callbacks.printed,
                                           .ended = [this](const PerfProcess::Ending& ending) { finish(ending); }});
    if (!m_preflight.plan.isSteered) {
        begin();
        return;
    }
    m_flush.callOnTimeout([this] { m_perf->ping(); });
    if (settings().host.isRemote())  // what waits in its buffers is lost with the connection
        m_flush.start(1s);
    // With -D on a running process, the event that notes mappings starts off too, and has no name to enable it by.
    if (settings().beginsLate() && settings().isAttached())
        m_perf->steer(QStringList{"enable"} + pauseCommands(), [this] { begin(); });
    else
        m_perf->ping([this] { begin(); });
}

Recorder::~Recorder() {
    m_perf.reset();
    try {
        if (m_output && examineOutput(m_output->file(), 1).value_or(OutputState()).samples > 0)
            keepOutput();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): what cannot be read is not worth keeping
    }
}

void Recorder::learnEventNamesFromOutput() {
    std::vector<std::byte> start(1 << 20);
    start.resize(m_output->file().readAt(0, start));
    if (const QStringList names = eventNamesInStream(asText(start)); !names.isEmpty())
        m_preflight.plan.pausedEvents = names;
}

// perf reads only so much of a command, and a pipe holds only so many.
bool Recorder::canDisableByName() const {
    constexpr qsizetype longestName = 55;
    constexpr qsizetype mostNames = 1000;
    const QStringList& names = m_preflight.plan.pausedEvents;
    return !names.isEmpty() && names.size() <= mostNames &&
           std::ranges::all_of(names, [](const QString& name) { return name.toUtf8().size() <= longestName; });
}

// A bare `disable` also stops noting mappings. Before 5.12, perf takes any `disable` for that.
QStringList Recorder::pauseCommands() {
    if (settings().isElevated && m_output)
        learnEventNamesFromOutput();
    if (!canDisableByName())
        return {"disable"};
    QStringList commands;
    for (const QString& event : m_preflight.plan.pausedEvents)
        commands << "disable " + event;
    return commands;
}

// perf answers before the program's exec, which switches the events on, and an elevated perf tells its events' names
// only once it runs. So a pause that came first is given again.
void Recorder::settle() {
    const auto confirm = [pauses = std::exchange(m_earlyPauses, {})] {
        for (const std::function<void()>& done : pauses)
            done();
    };
    // After an exec, perf still takes the events for disabled, and would not disable them again.
    const QStringList reset = settings().isElevated ? QStringList() : QStringList{"enable"};
    m_wantsPause ? m_perf->steer(reset + pauseCommands(), confirm) : confirm();
}

void Recorder::begin() {
    m_perf->releaseProgram();
    if (canPause() && ((settings().isLaunch() && !settings().beginsLate()) || settings().isElevated))
        m_settling.start(200ms);
    if (m_phase != Phase::Starting)
        return;
    if (!settings().beginsLate() || !m_preflight.plan.isSteered) {
        enter(Phase::Recording);
    } else if (settings().startsPaused) {
        enter(Phase::Paused);
    } else {
        enter(Phase::Waiting);
        m_delay.start(settings().delay.value_or(0ms));
    }
}

void Recorder::enter(Phase phase) {
    if (m_phase >= Phase::Finishing)
        return;
    m_phase = phase;
    if (phase != Phase::Recording || std::exchange(m_hasRecorded, true) || !settings().duration)
        return;
    const bool perfWaitsByItself = !m_preflight.plan.isSteered;
    m_duration.start(*settings().duration + (perfWaitsByItself ? settings().delay.value_or(0ms) : 0ms));
}

void Recorder::setPaused(bool isPaused, const std::function<void()>& done) {
    if (!canPause() || m_phase >= Phase::Finishing)
        return;
    m_delay.stop();
    m_wantsPause = isPaused;
    m_perf->steer(isPaused ? pauseCommands() : QStringList{"enable"}, [this, isPaused, done, sent = PauseLog::now()] {
        if (m_hasRecorded)
            isPaused ? m_pauses.pause(pauseStopsAllRecords()) : m_pauses.resume(sent);
        const bool endsPause = !isPaused && m_phase != Phase::Recording && (m_hasRecorded || settings().isAttached());
        m_hasMissedMappings |= endsPause && pauseStopsAllRecords();
        enter(isPaused ? Phase::Paused : Phase::Recording);
        if (done && isPaused && m_settling.isActive())
            m_earlyPauses.push_back(done);
        else if (done)
            done();
    });
}

void Recorder::obey(const QByteArray& command) {
    const auto answer = [this](const char* word) {
        if (m_acknowledgements)
            m_acknowledgements->write(word + QByteArray("\n"));
    };
    if (command == "enable" || command == "disable") {
        setPaused(command == "disable", [answer] { answer("ack"); });
    } else if (command == "stop" || command == "ping") {
        answer("ack");
        if (command == "stop")
            stop();
    } else if (!command.isEmpty()) {
        answer("unknown");
    }
}

void Recorder::stop() {
    if (m_fetching.isRunning()) {
        m_fetching.cancel();
        m_result.notes << Tr::tr("Not all of its files were fetched, so some functions have no names.");
        m_callbacks.finished(m_result);
    }
    enter(Phase::Finishing);
    m_perf->stop();
}

void Recorder::store(const QByteArray& data) {
    try {
        if (!m_hasWriteFailed)  // what follows a gap could not be read
            m_output->append({data.begin(), data.end()});
    } catch (const Error&) {
        m_hasWriteFailed = true;
        stopForDisk();
    }
}

// Stopped in time, perf can still empty its buffers and write the end of the file.
void Recorder::watchDisk() {
    constexpr std::uint64_t leastRoom = 1 << 20;
    const std::uint64_t size = bytesWritten();
    const std::uint64_t growth = size - std::min(std::exchange(m_lastSize, size), size);
    std::error_code error;
    const std::uint64_t room = std::filesystem::space(toPath(m_output->path()), error).available;
    if (!error && room < std::max(leastRoom, 2 * growth))
        stopForDisk();
}

void Recorder::stopForDisk() {
    m_isDiskFull = true;
    stop();
}

std::uint64_t Recorder::bytesWritten() const {
    return QFileInfo(m_output ? m_output->path() : m_result.path).size();
}

// After a record that was cut short, the marks would pass for its rest.
bool Recorder::canMarkPauses(const PerfProcess::Ending& ending) const {
    return m_preflight.plan.isSteered && m_result.failure.isEmpty() && ending.failure.isEmpty() && !m_isDiskFull &&
           examineOutput(m_output->file(), 0).value_or(OutputState()).isFinished;
}

void Recorder::keepOutput() {
    try {
        eraseValues(toPath(m_output->path()), settings().environment);
    } catch (const Error& error) {
        m_result.notes.prepend(
            Tr::tr("The values of the program’s variables could not be erased from the stack copies: %1")
                .arg(describe(error)));
    }
    try {
        m_output->commit();
    } catch (const Error& error) {
        m_result.notes.prepend(describe(error) + '\n' + Tr::tr("The recording is kept as %1.").arg(m_output->path()));
    }
    m_result.path = m_output->path();
}

// The recording is whole without them, so a failure here is none of its own.
void Recorder::keepBuilds() {
    const auto deliver = [this](const auto&) { m_callbacks.finished(m_result); };
    m_keeping.start(
        [path = toPath(m_result.path), pauses = m_pauses](Progress& progress) {
            // The marks must end the file, and the table of build ids is appended too.
            const QScopeGuard markPauses([&] { pauses.appendTo(path, {}, progress); });
            keepLocalFiles(path, progress);
            return true;
        },
        deliver, deliver);
}

void Recorder::finish(const PerfProcess::Ending& ending) {
    for (QTimer* timer : {&m_delay, &m_duration, &m_settling, &m_diskWatch, &m_flush})
        timer->stop();
    m_result = resultOf(ending);
    m_pauses.resume(PauseLog::now());
    if (!canMarkPauses(ending))
        m_pauses.abandon();
    if (m_result.failure.isEmpty())
        keepOutput();
    else
        m_result.failure = (m_result.failure + '\n' + m_output->note()).trimmed();
    m_output.reset();
    m_builds.reset();
    m_phase = Phase::Finishing;
    if (!m_result.path.isEmpty() && keepsBuilds(settings())) {
        keepBuilds();
        return;
    }
    if (m_result.path.isEmpty() || !settings().host.isRemote()) {
        m_pauses.appendTo(toPath(m_result.path), {}, Progress());
        m_callbacks.finished(m_result);
        return;
    }
    m_phase = Phase::Fetching;
    const auto deliver = [this](const QStringList& notes) {
        m_result.notes << notes;
        m_callbacks.finished(m_result);
    };
    m_fetching.start(
        [host = settings().host, path = toPath(m_result.path), pauses = m_pauses](Progress& progress) {
            pauses.appendTo(path, host, progress);
            return fetchRemoteFiles(host, path, progress);
        },
        deliver,
        [deliver](const QString& message) {
            deliver({Tr::tr("Not all of its files were fetched, so some functions have no names."), message});
        });
}

RecordResult Recorder::resultOf(const PerfProcess::Ending& ending) const {
    std::optional<OutputState> output;
    try {
        output = examineOutput(m_output->file(), fewestUsefulSamples);
    } catch (const Error& error) {
        return {.failure = Tr::tr("%1 cannot be read: %2").arg(m_output->path(), describe(error))};
    }
    const bool hasRun = output && output->isFinished && !m_perf->lastWords().contains("Workload failed");
    if (!hasRun && (!output || output->samples == 0)) {
        if (!ending.failure.isEmpty() || m_isDiskFull)
            return {.failure = m_isDiskFull ? diagnoseRefusal("No space left").message() : ending.failure};
        if (m_phase == Phase::Finishing)
            return {.failure = Tr::tr("The recording was stopped before it had begun.")};
        const bool wasHeard = m_callbacks.printed || settings().isStreamed();
        return {.failure = diagnoseRefusal(wasHeard ? m_perf->lastWords() : provokeRefusal(m_preflight)).message()};
    }

    if (ending.hasLaunchFailureStatus && output->samples < fewestUsefulSamples)
        return {.failure = diagnoseRefusal("Workload failed").message() + ' ' + ending.programFate};

    RecordResult result{.notes = {ending.failure, output->isFinished ? ending.programFate : QString(),
                                  ending.leftRunning, m_output->note()}};
    if (m_hasMissedMappings)
        result.notes << Tr::tr("perf could not note mappings during the pause, so code that was loaded then has no "
                               "names. That needs perf 5.12, and events with short names.");
    if (m_isDiskFull || !output->isFinished)
        result.notes << Tr::tr(
            "The recording ended early, most likely because the disk is full. What was written until then is kept.");
    result.hardlyRan = output->samples < fewestUsefulSamples;
    if (!m_hasRecorded && settings().beginsLate())
        result.notes << Tr::tr("It ended before recording was switched on, so there are no samples.");
    else if (result.hardlyRan)
        result.notes << Tr::tr("The program ran too little for a useful profile (samples: %1).").arg(output->samples);
    result.notes.removeAll(QString());
    return result;
}

}  // namespace ember
