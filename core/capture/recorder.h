#pragma once

#include "core/capture/fifo.h"
#include "core/capture/perf_process.h"
#include "core/jobs/latest_job.h"

#include <QDateTime>
#include <QFile>
#include <QTimer>

namespace ember {

struct RecordResult {
    QString path;            // of the recording; empty if there is none
    QString failure;         // why there is none
    QStringList notes;       // what to know before trusting it: the program failed, or hardly ran
    bool hardlyRan = false;  // the last note says so
};

// Makes one recording: steers perf through its phases, and sees that whatever happens leaves a readable file.
// Callbacks run in the owner's event loop.
class Recorder {
public:
    enum class Phase : std::uint8_t { Starting, Waiting, Recording, Paused, Finishing, Fetching };

    struct Callbacks {
        // What the program and perf print. Without this, they share our terminal.
        std::function<void(const QByteArray& text)> printed;
        std::function<void(const RecordResult& result)> finished;
    };

    // Starts recording, or throws an Error that says why it cannot.
    Recorder(Preflight preflight, Callbacks callbacks);

    Phase phase() const { return m_phase; }
    bool canPause() const { return m_preflight.plan.isSteered && m_preflight.settings.hasPauses(); }
    // `done` is called once the change holds.
    void setPaused(bool isPaused, const std::function<void()>& done = {});
    // While files are being fetched from another machine, it gives that up.
    void stop();

    std::uint64_t bytesWritten() const;

private:
    const RecordSettings& settings() const { return m_preflight.settings; }
    QStringList pauseCommands() const;
    void begin();
    void enter(Phase phase);
    void obey(const QByteArray& command);
    void store(const QByteArray& data);
    void watchDisk();
    void stopForDisk();
    void finish(const PerfProcess::Ending& ending);
    RecordResult resultOf(const PerfProcess::Ending& ending) const;
    bool hasNewOutput() const;

    Preflight m_preflight;
    Callbacks m_callbacks;
    Phase m_phase = Phase::Starting;
    QFile m_output;
    QDateTime m_previousOutputTime;  // perf leaves an earlier recording in place if it fails early
    std::uint64_t m_lastSize = 0;
    bool m_isDiskFull = false;
    bool m_hasRecorded = false;
    std::optional<Fifo> m_control;
    std::optional<Fifo> m_acknowledgements;
    QTimer m_delay;
    QTimer m_duration;
    QTimer m_diskWatch;
    QTimer m_flush;
    RecordResult m_result;
    LatestJob m_fetching;
    std::unique_ptr<PerfProcess> m_perf;
};

}  // namespace ember
