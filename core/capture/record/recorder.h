#pragma once

#include "core/capture/host/fifo.h"
#include "core/capture/plan/recording_file.h"
#include "core/capture/record/build_watcher.h"
#include "core/capture/record/pause_log.h"
#include "core/capture/record/perf_process.h"
#include "core/jobs/latest_job.h"

#include <QTimer>

namespace ember {

struct RecordResult {
    QString path;            // of the recording; empty if there is none
    QString failure;         // why there is none
    QStringList notes;       // what to know before trusting it: the program failed, or hardly ran
    bool hardlyRan = false;  // the last note says so
};

// Makes one recording: steers perf through its phases, and puts the file in place if there is a result.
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
    ~Recorder();  // ends a recording that is under way, and keeps its samples
    Q_DISABLE_COPY_MOVE(Recorder)

    Phase phase() const { return m_phase; }
    bool canPause() const { return m_preflight.plan.isSteered && m_preflight.settings.hasPauses(); }
    // `done` is called once the change holds.
    void setPaused(bool isPaused, const std::function<void()>& done = {});
    // While files are being fetched from another machine, it gives that up.
    void stop();

    std::uint64_t bytesWritten() const;

private:
    const RecordSettings& settings() const { return m_preflight.settings; }
    bool canDisableByName() const;
    bool pauseStopsAllRecords() const { return !canDisableByName() || !m_preflight.access.canDisableByName; }
    void learnEventNamesFromOutput();
    QStringList pauseCommands();
    void begin();
    void settle();
    void enter(Phase phase);
    void obey(const QByteArray& command);
    void store(const QByteArray& data);
    void watchDisk();
    void stopForDisk();
    void finish(const PerfProcess::Ending& ending);
    RecordResult resultOf(const PerfProcess::Ending& ending) const;
    bool canMarkPauses(const PerfProcess::Ending& ending) const;
    void keepOutput();
    void keepBuilds();

    Preflight m_preflight;
    Callbacks m_callbacks;
    Phase m_phase = Phase::Starting;
    std::uint64_t m_lastSize = 0;
    bool m_isDiskFull = false;
    bool m_hasRecorded = false;
    bool m_hasWriteFailed = false;
    bool m_wantsPause = false;
    bool m_hasMissedMappings = false;
    std::vector<std::function<void()>> m_earlyPauses;  // to call when they are sure to hold
    std::optional<Fifo> m_control;
    std::optional<Fifo> m_acknowledgements;
    std::optional<RecordingFile> m_output;  // until perf has ended
    PauseLog m_pauses;
    QTimer m_settling;
    QTimer m_delay;
    QTimer m_duration;
    QTimer m_diskWatch;
    QTimer m_flush;
    RecordResult m_result;
    std::optional<BuildWatcher> m_builds;
    LatestJob m_keeping;
    LatestJob m_fetching;
    std::unique_ptr<PerfProcess> m_perf;
};

}  // namespace ember
