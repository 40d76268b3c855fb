#include "core/capture/host/crash_cleanup.h"
#include "core/capture/host/fifo.h"
#include "core/capture/host/shell_words.h"
#include "core/capture/host/supervised_process.h"
#include "core/capture/plan/program_environment.h"
#include "core/capture/record/launched_program.h"
#include "core/capture/record/perf_process.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>

namespace ember {
namespace {

constexpr int lentOutput = 9;  // the highest descriptor that every shell can name

// Usually perf launches the program. As root it must not, so then we do: a shell blocks until perf has attached, and
// then execs the program. perf streams to us, so that the file belongs to the user.
class LocalPerf final : public PerfProcess {
public:
    LocalPerf(const PerfCommand& command, RunCallbacks callbacks) : PerfProcess(command, std::move(callbacks)) {
        QStringList words = command.words + QStringList{"-o", openOutput()};
        if (command.control)
            words << "--control" << openControl();
        if (isCounting() && !command.program.isEmpty())
            words << waitStatusOptions(">>" + joinWords({m_counts->path()}));

        if (command.isElevated && !command.program.isEmpty()) {
            holdProgram();
            if (m_target.isLaunch())
                words << "-p" << QString::number(m_program.pid());
        }
        if (command.isElevated) {
            words = QStringList{"pkexec"} + words + QStringList{"--"} + elevatedWorkload();
        } else if (!command.program.isEmpty()) {
            prepare(m_perf.channels());
            if (lendsOutput())
                m_perf.lendOutput(lentOutput);
            words << "--" << programWords(lendsOutput());
        }
        startPerf(words);
        if (const auto& launched = this->callbacks().launched; launched && m_target.isLaunch())
            launched(Pid((command.isElevated ? m_program : m_perf).channels().processId()));
    }

    ~LocalPerf() override {
        m_perf.channels().closeWriteChannel();
        m_program.kill();
    }
    Q_DISABLE_COPY_MOVE(LocalPerf)

    void releaseProgram() override {
        if (m_gate && !std::exchange(m_isReleased, true))
            m_gate->write("\n");
    }

    void stop() override {
        if (!m_perf.isRunning() || std::exchange(m_isStopping, true))
            return;
        m_perf.channels().closeWriteChannel();
        m_perf.stop();  // we can signal pkexec while it asks for the password
        m_program.stop();
    }

private:
    void send(const QByteArray& lines) override { m_control->write(lines); }

    QString openOutput() {
        if (!isCounting())
            return command().output.isEmpty() ? "-" : QFileInfo(command().output).absoluteFilePath();
        m_counts.emplace(m_folder.emplace(), "counts").onData([this](const QByteArray& data) { takeCounts(data); });
        return m_counts->path();
    }

    QString openControl() {
        m_control.emplace(m_folder.emplace(), "control");
        m_acks.emplace(*m_folder, "acks");
        m_acks->onLine([this](const QByteArray&) { takeAcknowledgement(); });
        return "fifo:" + m_control->path() + ',' + m_acks->path();
    }

    // While perf streams to us, it turns its program's output into its own messages, so the program gets ours.
    bool lendsOutput() const {
        return !isCounting() && command().output.isEmpty() && !command().isElevated && !callbacks().printed;
    }

    void prepare(QProcess& process) const {
        QProcessEnvironment environment =
            prepareForProgram(process, m_target, command().control.value_or(Control()), !callbacks().printed);
        if (!command().environment.isEmpty() || lendsOutput()) {
            static const QRegularExpression droppedByShell(R"(^(?![A-Za-z_]\w*=))");
            const QStringList inherited = environment.toStringList().filter(droppedByShell);
            environment.insert(environmentCarrier,
                               packEnvironment(inherited + command().environment + command().runtimeVariables,
                                               lendsOutput() ? std::optional(lentOutput) : std::nullopt));
        }
        for (const QString& entry : command().runtimeVariables)
            environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
        process.setProcessEnvironment(environment);
    }

    void routeText(QProcess& process) {
        process.setProcessChannelMode(callbacks().printed ? QProcess::MergedChannels : QProcess::ForwardedChannels);
        QObject::connect(&process, &QProcess::readyRead, [this, &process] { print(process.readAll()); });
    }

    void holdProgram() {
        prepare(m_program.channels());
        routeText(m_program.channels());
        m_gate.emplace(*m_folder, "gate");
        m_program.start(scriptCommand("hold-program", QStringList{m_gate->path()} + programWords()),
                        {.signal = SIGTERM}, [this] {
                            m_perf.channels().closeWriteChannel();
                            endIfBothEnded();
                        });
    }

    void startPerf(const QStringList& words) {
        QProcess& perf = m_perf.channels();
        const auto printErrors = [this, &perf] { print(perf.readAllStandardError()); };
        // perf's messages say how the program ended. But a pipe where there was none would slow the program down.
        if (std::error_code ignored;
            isCounting() && !callbacks().printed && std::filesystem::is_fifo("/dev/stderr", ignored)) {
            perf.setProcessChannelMode(QProcess::ForwardedOutputChannel);
            QObject::connect(&perf, &QProcess::readyReadStandardError, printErrors);
        } else if (!isCounting() && command().output.isEmpty()) {
            QObject::connect(&perf, &QProcess::readyReadStandardOutput,
                             [this, &perf] { stream(perf.readAllStandardOutput()); });
            perf.setProcessChannelMode(lendsOutput() ? QProcess::ForwardedErrorChannel : QProcess::SeparateChannels);
            QObject::connect(&perf, &QProcess::readyReadStandardError, printErrors);
        } else {
            routeText(perf);
        }
        // On SIGTERM, `perf stat` would print no results.
        m_perf.start(words, {.signal = isCounting() ? SIGINT : SIGTERM, .isNeverKilled = true}, [this] {
            if (!m_isReleased)  // perf has failed, so the held program must not run
                m_program.kill();
            endIfBothEnded();
        });
    }

    void endIfBothEnded() {
        if (m_perf.isRunning() || m_program.isRunning() || std::exchange(m_hasEnded, true))
            return;
        if (m_counts)
            m_counts->readAll();
        end(ending());
    }

    RunEnding ending() const {
        constexpr int dismissed = 126;
        constexpr int refused = 127;
        if (command().isElevated && (m_perf.exit().code == dismissed || m_perf.exit().code == refused))
            return {.failure = Tr::tr(
                        "Permission to run perf as root was denied. Record without root, or ask an administrator.")};
        if (m_isStopping || m_target.command.isEmpty())
            return {};
        const SupervisedProcess::Exit& exit = (command().isElevated ? m_program : m_perf).exit();
        return endingByPerf(exit.code, exit.isSignal, exit.leftRunning);
    }

    const Target& m_target = command().target;
    std::optional<TemporaryFolder> m_folder;
    std::optional<Fifo> m_control;
    std::optional<Fifo> m_acks;
    std::optional<Fifo> m_gate;
    std::optional<Fifo> m_counts;
    bool m_isReleased = false;
    bool m_isStopping = false;
    bool m_hasEnded = false;
    SupervisedProcess m_program;  // only with an elevated perf
    SupervisedProcess m_perf;
};

}  // namespace

std::unique_ptr<PerfProcess> startLocalPerf(const PerfCommand& command, RunCallbacks callbacks) {
    return std::make_unique<LocalPerf>(command, std::move(callbacks));
}

}  // namespace ember
