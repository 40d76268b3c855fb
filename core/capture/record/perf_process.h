#pragma once

#include "core/capture/plan/perf_command.h"
#include "core/capture/plan/preflight.h"
#include "core/capture/record/mark_filter.h"

#include <deque>
#include <functional>

namespace ember {

// One run of perf: here, as root, or over ssh. Neither perf nor a program that it launched outlives it, even if this
// process is killed outright. Callbacks run in the owner's event loop.
class PerfProcess {
public:
    struct Ending {
        QString programFate;                  // empty if it ended well, or because we stopped it
        QString failure;                      // of the way to perf, such as a lost connection
        QString leftRunning;                  // names the processes that the program left behind, if any
        bool hasLaunchFailureStatus = false;  // as from a shell, `env` or the dynamic loader that could not run it
    };

    struct Callbacks {
        std::function<void(const QByteArray& data)> streamed;  // if the command is streamed
        // What the program and perf print. Without this, they share our terminal.
        std::function<void(const QByteArray& text)> printed;
        std::function<void(const Ending& ending)> ended;
    };

    // Both throw an Error that says why it cannot start.
    static std::unique_ptr<PerfProcess> start(const PerfCommand& command, Callbacks callbacks);
    static std::unique_ptr<PerfProcess> start(const Preflight& preflight, Callbacks callbacks);

    virtual ~PerfProcess() = default;
    Q_DISABLE_COPY_MOVE(PerfProcess)

    // Commands of perf's --control, for a plan that is steered. `done` is called once perf has obeyed them all.
    void steer(const QStringList& commands, std::function<void()> done = {});
    // Has perf empty its buffers. `done` is called once it has answered, which it first does when it is ready.
    void ping(std::function<void()> done = {});
    // Lets a program go that was held until perf was ready. Only an elevated perf needs that.
    virtual void releaseProgram() {}
    // Asks the program to end, and kills it if it has not soon after. perf is left to finish its output.
    virtual void stop() = 0;

    // The end of what perf printed, if that did not go straight to our terminal.
    QString lastWords() const { return m_lastWords; }

protected:
    PerfProcess(PerfCommand command, Callbacks callbacks);

    const PerfCommand& command() const { return m_command; }
    bool isCounting() const { return m_command.kind == PerfCommand::Kind::Stat; }
    QStringList programWords() const;  // with what unpacks its environment

    virtual void send(const QByteArray& lines) = 0;
    void takeAcknowledgement();
    // For `perf stat`: with these options, how the program ended is told among its counts, where `redirection` leads.
    static QStringList optionsForFate(const QString& redirection);
    void takeCounts(const QByteArray& data);
    void print(const QByteArray& printed);
    const Callbacks& callbacks() const { return m_callbacks; }
    Ending endingOfProgram(int code, bool isSignal, const QStringList& leftRunning) const;  // from how perf ended
    void end(const Ending& ending);

private:
    QString programFate(int code, bool isSignal) const;

    PerfCommand m_command;
    Callbacks m_callbacks;
    std::deque<std::function<void()>> m_awaited;  // for each command that perf has not answered
    qsizetype m_expectedEchoes = 0;               // the lines in which perf tells of switching its events
    QByteArray m_lastWords;
    std::optional<int> m_waitStatus;
    MarkFilter m_waitStatusMark;
};

std::unique_ptr<PerfProcess> startLocalPerf(const PerfCommand& command, PerfProcess::Callbacks callbacks);
std::unique_ptr<PerfProcess> startRemotePerf(const PerfCommand& command, PerfProcess::Callbacks callbacks);

}  // namespace ember
