#include "core/base/tr.h"
#include "core/capture/host/supervisor.h"
#include "core/capture/plan/program_environment.h"
#include "core/capture/record/perf_process.h"
#include "core/capture/record/remote_resident_sets.h"

#include <QProcess>

#include <csignal>

namespace ember {
namespace {

constexpr auto statusMark = "-- emberscope status ";
constexpr auto residentMark = "-- emberscope resident ";

// The processes whose descendants are recorded. Without any, they are perf's.
QString ancestorsOf(const Target& target) {
    return target.coversCpus() ? "1" : listOfIds(target.processes + target.threads).replace(',', ' ');
}

class RemotePerf final : public PerfProcess {
public:
    RemotePerf(const PerfCommand& command, RunCallbacks callbacks) : PerfProcess(command, std::move(callbacks)) {
        QStringList words = command.words + (isCounting() ? QStringList{"--log-fd", "5"} : QStringList{"-o", "-"});
        if (command.control)
            words << "--control" << "fd:3,2";
        if (!command.program.isEmpty())
            words << (isCounting() ? waitStatusOptions(">&5") : QStringList()) << "--" << programWords();
        const QString variable =
            command.environment.isEmpty() ? "" : environmentCarrier + ('=' + packEnvironment(command.environment));

        QObject::connect(&m_ssh, &QProcess::readyReadStandardOutput, [this] { readStream(); });
        QObject::connect(&m_ssh, &QProcess::readyReadStandardError, [this] { readMessages(); });
        QObject::connect(&m_ssh, &QProcess::finished, [this] { finish(); });
        const QString watcher = command.watchesResidentSets ? scriptText("watch-resident-sets", {}) : QString();
        m_host.startScript(m_ssh, "run-remote-perf",
                           QStringList{isCounting() ? "stat" : "record", QString::number(timeToEnd.count()), statusMark,
                                       command.target.folder, command.target.input, variable, watcher, residentMark,
                                       ancestorsOf(command.target)} +
                               words);
    }

    ~RemotePerf() override {
        m_ssh.disconnect();
        m_ssh.kill();
        m_ssh.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(RemotePerf)

    void stop() override {
        m_isStopping = true;
        m_ssh.closeWriteChannel();
    }

private:
    // Commands are held until the script runs: the shell would read them as part of the script.
    void send(const QByteArray& lines) override {
        m_unsent += lines;
        if (m_isRunning && !m_isStopping)
            m_ssh.write(std::exchange(m_unsent, {}));
    }

    void readStream() {
        QByteArray data = std::exchange(m_loginOutput, {}) + m_ssh.readAllStandardOutput();
        if (!m_isRunning) {
            const qsizetype mark = data.indexOf(Host::outputMark);
            m_isRunning = mark >= 0;
            if (!m_isRunning) {
                m_loginOutput = data.right(qsizetype(qstrlen(Host::outputMark)));
                return;
            }
            data.remove(0, mark + qsizetype(qstrlen(Host::outputMark)));
            send({});
        }
        if (isCounting())
            takeCounts(data);
        else if (!data.isEmpty())
            stream(data);
    }

    // The watcher's lines can fall inside any other message.
    void readMessages() { print(m_statusMark.pass(m_ackMark.pass(m_residentMark.pass(m_ssh.readAllStandardError())))); }

    void finish() {
        print(m_statusMark.takeRest() + m_ackMark.takeRest() + m_residentMark.takeRest());
        RunEnding result = ending();
        result.residentSets = m_residentSets.sets();
        result.bootTime = m_residentSets.bootTime();
        end(std::move(result));
    }

    // A shell reports a signal as 128 plus its number.
    RunEnding ending() const {
        constexpr int signalBase = 128;
        const int status = m_report.value(0).toInt();
        const bool isSignal = status > signalBase && status <= signalBase + SIGSYS;
        if (!m_isRunning)
            return {.failure = m_host.describeFailure(stderrTail())};
        if (m_report.isEmpty())
            return {.failure = Tr::tr("The connection to %1 was lost.").arg(m_host.destination)};
        if (command().program.isEmpty() || m_isStopping)
            return {};
        return endingByPerf(isSignal ? status - signalBase : status, isSignal, m_report.mid(1));
    }

    const Host& m_host = command().target.host;
    bool m_isRunning = false;
    bool m_isStopping = false;
    QByteArray m_loginOutput;  // the tail of the login's output
    QByteArray m_unsent;
    QStringList m_report;  // perf's status, then the processes that are left
    MarkFilter m_ackMark{QByteArray("ack\n") + '\0', {}, [this](const QByteArray&) { takeAcknowledgement(); }};
    MarkFilter m_statusMark{statusMark, "\n", [this](const QByteArray& line) { m_report = QString(line).split('\t'); }};
    RemoteResidentSets m_residentSets{command().target.isLaunch()};
    MarkFilter m_residentMark{residentMark, "\n", [this](const QByteArray& line) { m_residentSets.takeLine(line); }};
    QProcess m_ssh;
};

}  // namespace

std::unique_ptr<PerfProcess> startRemotePerf(const PerfCommand& command, RunCallbacks callbacks) {
    return std::make_unique<RemotePerf>(command, std::move(callbacks));
}

}  // namespace ember
