#pragma once

#include "core/capture/host/fifo.h"
#include "core/capture/record/file_sink.h"
#include "core/capture/record/record_source.h"
#include "core/capture/record/snapshots.h"

namespace ember {

// Makes one recording: takes a source of records through the delay, the pauses and the duration, into a file.
// Destroying it ends a recording that is under way, and keeps its samples. Callbacks run in the owner's event loop.
class Recorder {
public:
    enum class Phase : std::uint8_t { Starting, Waiting, Recording, Paused, Finishing, Fetching };

    struct Callbacks {
        // What the program and perf print. Without this, they share our terminal.
        std::function<void(const QByteArray& text)> printed;
        std::function<void(const RecordResult& result)> finished;
        Snapshots::Saved snapshotSaved;  // or not, if the result has a failure
    };

    // Starts recording, or throws an Error that says why it cannot.
    Recorder(Preflight preflight, Callbacks callbacks, const RecordSource::Start& startSource = startRecordSource);

    Phase phase() const { return m_sink.isFetching() ? Phase::Fetching : m_phase; }
    bool canPause() const { return m_isControlled && m_settings.hasPauses(); }
    // `done` is called once the change has taken effect.
    void setPaused(bool isPaused, const RecordSource::Done& done = [] {});
    bool takesSnapshots() const { return m_snapshots.has_value(); }
    // Of a flight recorder. `done` is called after `snapshotSaved`.
    void takeSnapshot(const RecordSource::Done& done = [] {});
    // While files are being fetched from another machine, this cancels the fetch.
    void stop();

    std::uint64_t bytesWritten() const { return m_sink.size(); }

private:
    void begin();
    void enter(Phase phase);
    void takeControlCommand(const QByteArray& command);
    void end(const RunEnding& ending);
    void finish(const RunEnding& ending);
    RecordResult resultOf(const RunEnding& ending, const std::optional<OutputState>& output) const;

    RecordSettings m_settings;
    bool m_isControlled;
    Callbacks m_callbacks;
    Phase m_phase = Phase::Starting;
    bool m_hasRecorded = false;
    bool m_hasMissedMappings = false;
    std::optional<Fifo> m_commands;
    std::optional<Fifo> m_acks;
    PauseLog m_pauses;
    QTimer m_delay;
    QTimer m_duration;
    QTimer m_flush;
    FileSink m_sink;
    std::optional<Snapshots> m_snapshots;
    std::unique_ptr<RecordSource> m_source;  // last, so that it has finished writing when the sink is destroyed
};

}  // namespace ember
