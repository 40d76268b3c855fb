#pragma once

#include "core/capture/host/crash_cleanup.h"
#include "core/capture/record/recorder.h"
#include "core/capture/repeat/archive_file.h"

#include <QElapsedTimer>

namespace ember {

// Why these settings cannot be recorded several times; empty if they can.
QString whyNotRepeatable(const RecordSettings& settings);

// Records one command, or two in turns, round after round, into an archive for each. Only whole rounds are kept, also
// if it is stopped or destroyed. Callbacks run in the owner's event loop.
class Repeater {
public:
    // Which exits of the program are accepted. A run that fails early would pass for a fast one.
    enum class Exits : std::uint8_t { Successful, Alike, Any };

    struct Plan {
        int warmUps = 0;  // rounds that are recorded and discarded
        int maxRounds = 1;
        int minRounds = 1;                                // whatever the budget
        std::optional<std::chrono::milliseconds> budget;  // no round starts that would probably end after it
        Exits exits = Exits::Alike;                       // any other ends it all
        Trial trial;
        // Called on a worker with the recordings of each round. It may throw an Error.
        std::function<bool(std::span<const Path> runs, Progress& progress)> isEnough;

        static Plan of(const RecordSettings& settings);
    };

    struct Callbacks {
        std::function<void(const QByteArray& text)> printed;  // as a Recorder's
        std::function<void()> runStarting;
        std::function<void(const std::vector<RecordResult>& results)> finished;  // one for each command
    };

    // Starts recording, or throws an Error that says why it cannot.
    Repeater(const std::vector<Preflight>& commands, Plan plan, Callbacks callbacks);

    void stop();
    int rounds() const { return std::max(m_round, 0); }  // those that are kept
    QString status() const;                              // `Run 3 of 8`

private:
    struct Command {
        Preflight preflight;
        std::shared_ptr<ArchiveFile> archive;     // shared with the job that adds to it
        std::unique_ptr<TemporaryFolder> folder;  // for the run that is being recorded
        RecordResult lastRun;
        RecordResult kept;                 // the warnings and samples of the whole rounds
        std::optional<QString> firstExit;  // how the first run that was kept ended

        void keepLastRun();
        Path nextRun() const { return toPath(preflight.settings.sink.path); }
    };

    void startRound();
    void startRun();
    void takeRun(Command& command, const RecordResult& result);
    void endRound();
    bool hasTimeForAnother();
    void finish(const QString& failure);

    Plan m_plan;
    Callbacks m_callbacks;
    std::vector<Command> m_commands;
    std::vector<Command*> m_waiting;  // for their turn in this round
    int m_round;                      // negative while warming up
    bool m_isStopping = false;
    QElapsedTimer m_clock;
    QElapsedTimer m_roundClock;
    qint64 m_longestRound = 0;  // ms
    QTimer m_nextRun;
    std::optional<Recorder> m_recorder;
    LatestJob m_adding;
};

}  // namespace ember
