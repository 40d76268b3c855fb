#include "core/capture/record/recorder.h"

#include "core/capture/record/refusal_text.h"

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr int minUsefulSamples = 10;

std::optional<Fifo> fifoAt(const QString& path) {
    return path.isEmpty() ? std::nullopt : std::optional<Fifo>(std::in_place, path);
}

// Unlike a remote host's uptime, the samples' clock stops while it is suspended. The wall clock relates the two.
std::vector<ResidentSet> residentSetsOf(const RunEnding& ending, const OutputState& output) {
    std::vector<ResidentSet> sets = ending.residentSets;
    if (ending.bootTime && output.startTime > 0) {
        for (ResidentSet& set : sets)
            set.time += *ending.bootTime - output.startTime + output.startOnSamplesClock;
    }
    return sets;
}

}  // namespace

Recorder::Recorder(Preflight preflight, Callbacks callbacks, const RecordSource::Start& startSource)
    : m_settings(preflight.settings),
      m_isControlled(preflight.plan.isControlled),
      m_callbacks(std::move(callbacks)),
      m_commands(fifoAt(m_settings.control.commandFifo)),
      m_acks(fifoAt(m_settings.control.ackFifo)),
      m_sink(preflight, [this] { stop(); }) {
    if (m_commands)
        m_commands->onLine([this](const QByteArray& command) { takeControlCommand(command); });
    for (QTimer* timer : {&m_delay, &m_duration}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    m_delay.callOnTimeout([this] { setPaused(false); });
    m_duration.callOnTimeout([this] { stop(); });
    m_flush.callOnTimeout([this] { m_source->flush(RecordSource::Flush::Buffers, [](const BuildIdsByPath&) {}); });

    if (m_sink.window())
        m_snapshots.emplace(preflight, m_sink.window());
    if (!preflight.plan.isStreamed)
        preflight.settings.sink.path = m_sink.path();
    m_source = startSource(preflight,
                           {.streamed = [this](std::string_view bytes) { m_sink.append(bytes); },
                            .printed = m_callbacks.printed,
                            .ended = [this](const RunEnding& ending) { end(ending); }},
                           [this] { begin(); });
    // What lingers in perf's buffers would be lost with it, or with the connection.
    if (m_isControlled && preflight.plan.isStreamed && !preflight.plan.ownRequest)
        m_flush.start(m_settings.target.host.isRemote() ? 1s : 500ms);
}

void Recorder::begin() {
    if (m_phase != Phase::Starting)
        return;
    if (!m_settings.beginsLate() || !m_isControlled) {
        enter(Phase::Recording);
    } else if (m_settings.control.startsPaused) {
        enter(Phase::Paused);
    } else {
        enter(Phase::Waiting);
        m_delay.start(m_settings.timing.delay.value_or(0ms));
    }
}

void Recorder::enter(Phase phase) {
    if (m_phase >= Phase::Finishing)
        return;
    m_phase = phase;
    const auto& [delay, duration] = m_settings.timing;
    // A source that we cannot control waits out the delay by itself.
    if (phase == Phase::Recording && !std::exchange(m_hasRecorded, true) && duration)
        m_duration.start(*duration + (m_isControlled ? 0ms : delay.value_or(0ms)));
}

void Recorder::setPaused(bool isPaused, const RecordSource::Done& done) {
    if (!canPause() || m_phase >= Phase::Finishing)
        return;
    m_delay.stop();
    const auto applied = [this, isPaused, sent = PauseLog::now()] {
        if (m_hasRecorded)
            isPaused ? m_pauses.pause(m_source->pauseStopsAllRecords()) : m_pauses.resume(sent);
        const bool endsPause =
            !isPaused && m_phase != Phase::Recording && (m_hasRecorded || m_settings.target.isAttached());
        m_hasMissedMappings |= endsPause && m_source->pauseStopsAllRecords();
        enter(isPaused ? Phase::Paused : Phase::Recording);
    };
    m_source->setPaused(isPaused, applied, done);
}

void Recorder::takeSnapshot(const RecordSource::Done& done) {
    if (!m_snapshots || m_phase >= Phase::Finishing)
        return;
    m_source->flush(RecordSource::Flush::WithFiles, [this, done](const BuildIdsByPath& buildIds) {
        m_snapshots->save(buildIds, m_pauses, [this, done](const RecordResult& result) {
            if (m_callbacks.snapshotSaved)
                m_callbacks.snapshotSaved(result);
            done();
        });
    });
}

void Recorder::takeControlCommand(const QByteArray& command) {
    const auto answer = [this](const char* word) {
        if (m_acks)
            m_acks->write(word + QByteArray("\n"));
    };
    if (command == "enable" || command == "disable") {
        setPaused(command == "disable", [answer] { answer("ack"); });
    } else if (command == "snapshot" && takesSnapshots()) {
        takeSnapshot([answer] { answer("ack"); });
    } else if (command == "stop" || command == "ping") {
        answer("ack");
        if (command == "stop")
            stop();
    } else if (!command.isEmpty()) {
        answer("unknown");
    }
}

void Recorder::stop() {
    m_sink.cancelFetching();
    enter(Phase::Finishing);
    m_source->stop();
}

void Recorder::end(const RunEnding& ending) {
    for (QTimer* timer : {&m_delay, &m_duration, &m_flush})
        timer->stop();
    const auto close = [this, ending] { m_sink.close(ending.buildIds, [this, ending] { finish(ending); }); };
    m_snapshots ? m_snapshots->whenIdle(close) : close();
}

void Recorder::finish(const RunEnding& ending) {
    std::optional<OutputState> output;
    RecordResult result;
    try {
        output = m_sink.examine(minUsefulSamples);
        result = resultOf(ending, output);
    } catch (const Error& error) {
        result.failure = Tr::tr("Cannot read %1: %2").arg(m_sink.path(), describe(error));
    }
    m_phase = Phase::Finishing;
    m_pauses.resume(PauseLog::now());
    // After a truncated record, the marks would be read as its remainder.
    const bool isWhole = ending.failure.isEmpty() && !m_sink.isDiskFull() && output && output->isFinished;
    if (!m_isControlled || !isWhole)
        m_pauses.abandon();
    m_sink.finish(std::move(result), m_pauses, isWhole ? residentSetsOf(ending, *output) : std::vector<ResidentSet>(),
                  m_callbacks.finished);
}

RecordResult Recorder::resultOf(const RunEnding& ending, const std::optional<OutputState>& output) const {
    if (!output || (output->samples == 0 && (!output->isFinished || ending.hasExecFailed))) {
        if (!ending.failure.isEmpty() || m_sink.isDiskFull())
            return {.failure = m_sink.isDiskFull() ? diagnoseRefusal("No space left").message() : ending.failure};
        if (m_phase == Phase::Finishing)
            return {.failure = Tr::tr("Recording was stopped before it started.")};
        return {.failure = m_source->diagnoseFailure(ending).message()};
    }
    if (ending.hasLaunchFailureStatus && output->samples < minUsefulSamples)
        return {.failure = diagnoseRefusal("Workload failed").message() + ' ' + ending.exitStatus};

    RecordResult result{.warnings = ending.runtimeProblems, .heap = ending.heap};
    result.warn("perf-failed", ending.failure);
    result.warn("program-failed", output->isFinished ? ending.exitStatus : QString());
    result.warn("left-running", ending.leftRunning);
    result.warn("output", m_sink.note());
    if (ending.ranOnUnrecorded)
        result.warn("detached",
                    Tr::tr("The kernel stopped recording the program before it exited. This happens when an executable "
                           "is setuid or you do not have permission to read it. Record system-wide to profile it."));
    if (m_hasMissedMappings)
        result.warn("missed-mappings",
                    Tr::tr("perf could not record memory mappings while paused, so code loaded during the pause has no "
                           "symbols. Recording them requires perf 5.12 and events with short names."));
    if (m_sink.isDiskFull() || !output->isFinished)
        result.warn(
            "truncated",
            Tr::tr("Recording ended early, most likely because the disk is full. The data written so far is kept."));
    const Question question = m_settings.sampling.question;
    result.samples = {.recorded = output->samples,
                      .needed = question == Question::Waiting || question == Question::Memory ? 1 : minUsefulSamples,
                      .lost = ending.lostSamples,
                      .wasEnabled = m_hasRecorded || !m_settings.beginsLate()};
    result.warnOfSamples();
    return result;
}

}  // namespace ember
