#pragma once

#include "core/capture/record/mark_filter.h"
#include "core/capture/record/record_source.h"

#include <deque>

namespace ember {

// A perf command line without its output and --control options, which depend on where it runs.
struct PerfCommand {
    enum class Kind : std::uint8_t { Record, Stat };

    Kind kind = Kind::Record;
    Target target;
    QStringList words;               // such as `perf record` and its options
    QStringList program;             // the target's command, behind whatever launches it
    QStringList environment;         // NAME=VALUE, for the program alone
    QStringList runtimeVariables;    // they replace those of `environment`, and a local perf may have them too
    std::optional<Control> control;  // if perf takes --control. The program is told the user's FIFOs
    QString output;                  // the file that perf writes; empty if it streams to us
    bool isElevated = false;
    bool watchesResidentSets = false;  // on a remote host, for the ending
};

// A running perf: here, as root, or over ssh. Neither perf nor a program that it launched outlives it, even if this
// process is killed outright.
class PerfProcess {
public:
    // Throws an Error that says why it cannot start.
    static std::unique_ptr<PerfProcess> start(const PerfCommand& command, RunCallbacks callbacks);

    virtual ~PerfProcess() = default;
    Q_DISABLE_COPY_MOVE(PerfProcess)

    // Sends commands through --control. `done` is called once perf has acknowledged them all.
    void control(const QStringList& commands, std::function<void()> done);
    // Starts a program that was held until perf was ready. Only an elevated perf needs that.
    virtual void releaseProgram() {}
    // Asks the program to end, and kills it if it has not soon after. perf is left to finish its output.
    virtual void stop() = 0;

    QString stderrTail() const { return m_stderrTail; }

protected:
    PerfProcess(PerfCommand command, RunCallbacks callbacks);

    const PerfCommand& command() const { return m_command; }
    const RunCallbacks& callbacks() const { return m_callbacks; }
    bool isCounting() const { return m_command.kind == PerfCommand::Kind::Stat; }
    QStringList programWords(bool needsLauncher = false) const;  // behind the shell that unpacks its environment

    virtual void send(const QByteArray& lines) = 0;
    void takeAcknowledgement();
    // Options that make `perf stat` write the program's wait status among its counts, where `redirection` leads.
    static QStringList waitStatusOptions(const QString& redirection);
    void stream(const QByteArray& data) const;
    void takeCounts(const QByteArray& data);
    void print(const QByteArray& printed);
    RunEnding endingByPerf(int code, bool isSignal, const QStringList& leftRunning) const;  // from perf's status
    void end(RunEnding ending);

private:
    QString exitStatusOfProgram(int code, bool isSignal) const;

    PerfCommand m_command;
    RunCallbacks m_callbacks;
    std::deque<std::function<void()>> m_awaited;  // one for each command that perf has not acknowledged
    qsizetype m_expectedEchoes = 0;               // lines such as "Events enabled" that perf has yet to print
    QByteArray m_stderrTail;
    std::optional<int> m_waitStatus;
    MarkFilter m_waitStatusMark;
};

std::unique_ptr<PerfProcess> startLocalPerf(const PerfCommand& command, RunCallbacks callbacks);
std::unique_ptr<PerfProcess> startRemotePerf(const PerfCommand& command, RunCallbacks callbacks);

}  // namespace ember
