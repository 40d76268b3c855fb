#include "core/capture/descendants.h"
#include "core/capture/fifo.h"
#include "core/capture/perf_process.h"
#include "core/capture/shell_words.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <sys/prctl.h>

#include <csignal>

namespace ember {
namespace {

// Usually perf launches the program. As root it must not, so then we do: a shell waits at a gate until perf has
// attached and then becomes the program, and perf streams to us, so that the file is the user's.
class LocalPerf final : public PerfProcess {
public:
    LocalPerf(const PerfCommand& command, Callbacks callbacks) : PerfProcess(std::move(callbacks)), m_command(command) {
        QStringList words = command.words + QStringList{"-o", openOutput()};
        if (command.isSteered)
            words << "--control" << openControl();
        if (isCounting() && !command.program.isEmpty())
            words << optionsForFate(">>" + joinWords({m_counts->path()}));
        m_grace.setSingleShot(true);
        m_grace.callOnTimeout([this] {
            m_stopped.signal(SIGKILL);
            endIfAllHave();
        });

        if (m_settings.isElevated && !command.program.isEmpty()) {
            holdProgram(command.program);
            if (m_settings.isLaunch())
                words << "-p" << QString::number(m_program.processId());
        } else if (!command.program.isEmpty()) {
            prepareForProgram(m_perf);
            words << "--" << command.program;
        }
        startPerf(m_settings.isElevated ? QStringList{"pkexec"} + words : words);
    }

    ~LocalPerf() override {
        m_perf.disconnect();
        m_program.disconnect();
        stop();
        m_stopped.signal(SIGKILL);
        m_perf.waitForFinished();
        m_program.kill();
        m_program.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(LocalPerf)

    void releaseProgram() override {
        if (m_gate && !std::exchange(m_isReleased, true))
            m_gate->write("\n");
    }

    // perf would tell only its own child, and wait for ever if that ignores it.
    void stop() override {
        if (m_perf.state() == QProcess::NotRunning || std::exchange(m_isStopping, true))
            return;
        m_stopped = m_settings.isElevated ? Descendants(Pid(m_program.processId()), Descendants::WithAncestor)
                                          : Descendants(Pid(m_perf.processId()));
        if (m_settings.isElevated)
            steer({"stop"});  // root takes no signal from us; pkexec still does, while it asks for the password
        kill(pid_t(m_perf.processId()), isCounting() ? SIGINT : SIGTERM);  // SIGTERM would cost `perf stat` its results
        m_stopped.signal(SIGTERM);
        m_grace.start(timeToEnd);
    }

private:
    void send(const QByteArray& lines) override { m_control->write(lines); }

    bool isCounting() const { return m_command.kind == PerfCommand::Kind::Stat; }

    QString openOutput() {
        if (!isCounting())
            return m_settings.isStreamed() ? "-" : QFileInfo(m_settings.output).absoluteFilePath();
        m_counts.emplace(m_folder.emplace().filePath("counts")).onData([this](const QByteArray& data) {
            takeCounts(data);
        });
        return m_counts->path();
    }

    QString openControl() {
        m_control.emplace(m_folder.emplace().filePath("control"));
        m_answers.emplace(m_folder->filePath("answers"));
        m_answers->onLine([this](const QByteArray&) { takeAcknowledgement(); });
        return "fifo:" + m_control->path() + ',' + m_answers->path();
    }

    void prepareForProgram(QProcess& process) const {
        process.setWorkingDirectory(m_settings.folder);
        if (!m_settings.input.isEmpty())
            process.setStandardInputFile(QFileInfo(QDir(m_settings.folder), m_settings.input).absoluteFilePath());
        else if (callbacks().printed || (m_settings.isLive() && !isCounting()))
            process.setStandardInputFile(QProcess::nullDevice());
        else
            process.setInputChannelMode(QProcess::ForwardedInputChannel);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const auto& [name, fifo] : {std::pair{"EMBERSCOPE_CONTROL", m_settings.controlFifo},
                                         {"EMBERSCOPE_ACK", m_settings.acknowledgementFifo}}) {
            if (!fifo.isEmpty())
                environment.insert(name, QFileInfo(fifo).absoluteFilePath());
        }
        process.setProcessEnvironment(environment);
    }

    void routeText(QProcess& process) {
        process.setProcessChannelMode(callbacks().printed ? QProcess::MergedChannels : QProcess::ForwardedChannels);
        QObject::connect(&process, &QProcess::readyRead, [this, &process] { print(process.readAll()); });
    }

    void holdProgram(const QStringList& words) {
        prepareForProgram(m_program);
        routeText(m_program);
        m_program.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
        QObject::connect(&m_program, &QProcess::stateChanged, [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning && m_perf.state() != QProcess::NotRunning)
                steer({"stop"});
        });
        QObject::connect(&m_program, &QProcess::finished, [this] { endIfAllHave(); });
        m_gate.emplace(m_folder->filePath("gate"));
        m_program.start("sh", QStringList{"-c", R"(read -r _ <"$0" && exec "$@")", m_gate->path()} + words);
    }

    void startPerf(const QStringList& words) {
        // perf's messages tell how the program ended. But a pipe where there was none would slow the program down.
        if (std::error_code ignored;
            isCounting() && !callbacks().printed && std::filesystem::is_fifo("/dev/stderr", ignored)) {
            m_perf.setProcessChannelMode(QProcess::ForwardedOutputChannel);
            QObject::connect(&m_perf, &QProcess::readyReadStandardError,
                             [this] { print(m_perf.readAllStandardError()); });
        } else if (!isCounting() && m_settings.isStreamed()) {
            QObject::connect(&m_perf, &QProcess::readyReadStandardOutput,
                             [this] { callbacks().streamed(m_perf.readAllStandardOutput()); });
            QObject::connect(&m_perf, &QProcess::readyReadStandardError,
                             [this] { print(m_perf.readAllStandardError()); });
        } else {
            routeText(m_perf);
        }
        m_perf.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });  // in case we are killed
        m_perf.start(words.front(), words.mid(1));
        if (!m_perf.waitForStarted()) {
            m_program.kill();
            throw Error(Tr::tr("%1 cannot be started: %2").arg(words.front(), m_perf.errorString()));
        }
        QObject::connect(&m_perf, &QProcess::finished, [this] {
            if (!m_isReleased)  // perf has failed, so it is not to run
                m_program.kill();
            endIfAllHave();
        });
    }

    void endIfAllHave() {
        const bool isRunning = m_perf.state() != QProcess::NotRunning || m_program.state() == QProcess::Running;
        if (isRunning || (m_grace.isActive() && !m_stopped.haveEnded()) || std::exchange(m_hasEnded, true))
            return;
        m_grace.stop();
        if (m_counts)
            m_counts->readAll();
        callbacks().ended(ending());
    }

    // QProcess gives a signal as the exit code.
    Ending ending() const {
        constexpr int dismissed = 126;
        constexpr int refused = 127;
        if (m_settings.isElevated && (m_perf.exitCode() == dismissed || m_perf.exitCode() == refused))
            return {.failure =
                        Tr::tr("perf was not allowed to run as root. Record without that, or ask an administrator.")};
        const QProcess& program = m_settings.isElevated ? m_program : m_perf;
        if (m_isStopping || m_settings.command.isEmpty())
            return {};
        return {programFate(m_command, program.exitCode(), program.exitStatus() == QProcess::CrashExit)};
    }

    PerfCommand m_command;
    const RecordSettings& m_settings = m_command.settings;
    std::optional<QTemporaryDir> m_folder;
    std::optional<Fifo> m_control;
    std::optional<Fifo> m_answers;
    std::optional<Fifo> m_gate;
    std::optional<Fifo> m_counts;
    Descendants m_stopped;
    bool m_isReleased = false;
    bool m_isStopping = false;
    bool m_hasEnded = false;
    QTimer m_grace;
    QProcess m_program;  // only beside an elevated perf
    QProcess m_perf;
};

}  // namespace

std::unique_ptr<PerfProcess> startLocalPerf(const PerfCommand& command, PerfProcess::Callbacks callbacks) {
    return std::make_unique<LocalPerf>(command, std::move(callbacks));
}

}  // namespace ember
