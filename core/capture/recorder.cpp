#include "core/capture/recorder.h"

#include "core/base/error.h"
#include "core/capture/output_check.h"

#include <QFileInfo>

#include <sys/prctl.h>

#include <csignal>
#include <cstring>

namespace ember {
namespace {

constexpr std::chrono::seconds timeToEnd{2};
constexpr int fewestUsefulSamples = 10;

}  // namespace

Recorder::Recorder(const RecordSettings& settings, const PerfAccess& access, Callbacks callbacks)
    : m_callbacks(std::move(callbacks)),
      m_output(QFileInfo(settings.output).absoluteFilePath()),
      m_previousOutputTime(QFileInfo(m_output).lastModified()) {
    if (const std::optional<Obstacle> obstacle = findObstacle(access))
        throw Error(obstacle->fix.isEmpty() ? obstacle->problem : obstacle->problem + "\n    " + obstacle->fix);
    checkPaths(settings);

    m_grace.setSingleShot(true);
    m_grace.callOnTimeout([this] {
        m_stopped.signal(SIGKILL);
        finishIfAllEnded();
    });
    m_perf.setWorkingDirectory(settings.folder);
    launch(access.perf, planRecording(settings, access).command.sliced(1));
    if (settings.duration)
        QTimer::singleShot(*settings.duration, Qt::PreciseTimer, &m_perf, [this] { stop(); });
}

Recorder::~Recorder() {
    m_perf.disconnect();
    stop();
    m_stopped.signal(SIGKILL);
    m_perf.waitForFinished();
}

void Recorder::launch(const QString& perf, const QStringList& arguments) {
    if (m_callbacks.printed) {
        m_perf.setStandardInputFile(QProcess::nullDevice());
        m_perf.setProcessChannelMode(QProcess::MergedChannels);
        QObject::connect(&m_perf, &QProcess::readyRead, [this] { m_callbacks.printed(m_perf.readAll()); });
    } else {
        m_perf.setInputChannelMode(QProcess::ForwardedInputChannel);
        m_perf.setProcessChannelMode(QProcess::ForwardedChannels);
    }
    m_perf.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });  // in case we are killed
    m_perf.start(perf, arguments);
    if (!m_perf.waitForStarted())
        throw Error(Tr::tr("%1 cannot be started: %2").arg(perf, m_perf.errorString()));
    QObject::connect(&m_perf, &QProcess::finished, [this] { finishIfAllEnded(); });
}

void Recorder::stop() {
    if (m_isStopping || m_perf.state() == QProcess::NotRunning)
        return;
    m_isStopping = true;
    // perf would tell only its own child, and wait for ever if that ignores it.
    m_stopped = Descendants(Pid(m_perf.processId()));
    m_perf.terminate();
    m_stopped.signal(SIGTERM);
    m_grace.start(timeToEnd);
}

std::uint64_t Recorder::bytesWritten() const {
    return hasNewOutput() ? QFileInfo(m_output).size() : 0;
}

bool Recorder::hasNewOutput() const {
    return QFileInfo(m_output).lastModified() != m_previousOutputTime;
}

void Recorder::finishIfAllEnded() {
    if (m_perf.state() != QProcess::NotRunning || (m_grace.isActive() && !m_stopped.haveEnded()))
        return;
    m_grace.stop();
    m_callbacks.finished(result());
}

RecordResult Recorder::result() const {
    std::optional<int> samples;
    try {
        if (hasNewOutput())
            samples = countRecordedSamples(m_output, fewestUsefulSamples);
    } catch (const Error& error) {
        return {.failure = Tr::tr("%1 cannot be read: %2").arg(m_output, describe(error))};
    }
    if (!samples && m_isStopping)
        return {.failure = Tr::tr("The recording was stopped before it had begun.")};
    if (!samples)
        return {.failure = Tr::tr("perf could not make the recording. Its own message says why.")};

    RecordResult result{.path = m_output};
    if (const QString fate = programFate(); !fate.isEmpty())
        result.notes << fate;
    if (*samples < fewestUsefulSamples)
        result.notes << Tr::tr("The program ran too little for a useful profile (samples: %1).").arg(*samples);
    return result;
}

// perf ends as the program did: with its status, or by its signal, which QProcess gives as the exit code.
QString Recorder::programFate() const {
    const int code = m_perf.exitCode();
    if (m_isStopping || code == 0)
        return {};
    if (m_perf.exitStatus() == QProcess::CrashExit)
        return Tr::tr("The program was ended by signal %1 (%2).").arg(code).arg(strsignal(code));
    return Tr::tr("The program exited with status %1.").arg(code);
}

}  // namespace ember
