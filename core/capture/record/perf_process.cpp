#include "core/capture/record/perf_process.h"

#include "core/base/error.h"
#include "core/capture/plan/program_environment.h"

#include <QRegularExpression>

#include <sys/wait.h>

#include <cstdio>
#include <cstring>

namespace ember {
namespace {

constexpr auto waitStatusMark = "-- emberscope wait status ";

QString fateOf(int code, bool isSignal) {
    if (isSignal)
        return Tr::tr("The program was ended by signal %1 (%2).").arg(code).arg(strsignal(code));
    return code == 0 ? QString() : Tr::tr("The program exited with status %1.").arg(code);
}

QString describeLeftRunning(const QStringList& processes) {
    constexpr qsizetype mostNamed = 5;
    if (processes.isEmpty())
        return {};
    return Tr::tr("The program left processes that still run in the background, and their later work is not measured: "
                  "%1. Keep a daemon in the foreground, or attach to it.")
        .arg(processes.mid(0, mostNamed).join(", ") + (processes.size() > mostNamed ? ", …" : ""));
}

}  // namespace

PerfProcess::PerfProcess(PerfCommand command, Callbacks callbacks)
    : m_command(std::move(command)),
      m_callbacks(std::move(callbacks)),
      m_waitStatusMark(waitStatusMark, "\n", [this](const QByteArray& status) { m_waitStatus = status.toInt(); }) {
    if (const qsizetype delay = m_command.words.indexOf("-D"); delay >= 0)
        m_expectedEchoes = m_command.words.value(delay + 1) == "-1" ? 1 : 2;
}

std::unique_ptr<PerfProcess> PerfProcess::start(const PerfCommand& command, Callbacks callbacks) {
    return (command.settings.host.isRemote() ? startRemotePerf : startLocalPerf)(command, std::move(callbacks));
}

std::unique_ptr<PerfProcess> PerfProcess::start(const Preflight& preflight, Callbacks callbacks) {
    if (const Diagnostic* obstacle = preflight.obstacle())
        throw Error(obstacle->text());
    if (preflight.settings.isLaunch() && preflight.settings.command.value(0).isEmpty())
        throw Error(Tr::tr("Name the program to record."));
    return start(PerfCommand{.settings = preflight.settings,
                             .words = QStringList{preflight.access.perf, "record"} + preflight.plan.options,
                             .program = preflight.plan.program,
                             .environment = preflight.settings.environment,
                             .isSteered = preflight.plan.isSteered},
                 std::move(callbacks));
}

// They go out together, so that no round trip lies between two that belong together.
void PerfProcess::steer(const QStringList& commands, std::function<void()> done) {
    m_awaited.resize(m_awaited.size() + commands.size());
    m_awaited.back() = std::move(done);
    m_expectedEchoes += commands.filter(QRegularExpression("^(en|dis)able")).size();
    send((commands.join('\n') + '\n').toUtf8());
}

// perf 5.10 does not answer `ping`. Every version answers this, and without a hardware trace does nothing more.
void PerfProcess::ping(std::function<void()> done) {
    steer({"snapshot"}, std::move(done));
}

QStringList PerfProcess::programWords() const {
    return (m_command.environment.isEmpty() ? QStringList() : unpackingLauncher()) + m_command.program;
}

void PerfProcess::takeAcknowledgement() {
    if (m_awaited.empty())
        return;
    const std::function<void()> done = std::move(m_awaited.front());
    m_awaited.pop_front();
    if (done)
        done();
}

// The program shares perf's stream and may print the same words, so only as many go as perf is known to print.
void PerfProcess::print(const QByteArray& printed) {
    static const QRegularExpression echoOfCommand("^((Events|Event \\S+) (en|dis)abled|failed: can't find .* event)\n",
                                                  QRegularExpression::MultilineOption);
    constexpr qsizetype keptBytes = 4096;
    QByteArray text = printed;
    for (QRegularExpressionMatch echo;
         m_expectedEchoes > 0 && (echo = echoOfCommand.match(QString::fromLatin1(text))).hasMatch(); --m_expectedEchoes)
        text.remove(echo.capturedStart(), echo.capturedLength());
    m_lastWords = (m_lastWords + text).right(keptBytes);
    if (m_callbacks.printed)
        m_callbacks.printed(text);
    else
        std::fwrite(text.data(), 1, text.size(), stderr);
}

QStringList PerfProcess::optionsForFate(const QString& redirection) {
    return {"--post", "{ " + scriptText("print-wait-status", {waitStatusMark}) + "} " + redirection};
}

void PerfProcess::takeCounts(const QByteArray& data) {
    m_callbacks.streamed(m_waitStatusMark.pass(data));
}

void PerfProcess::end(const Ending& ending) {
    if (const QByteArray rest = m_waitStatusMark.takeRest(); !rest.isEmpty())
        m_callbacks.streamed(rest);
    m_callbacks.ended(ending);
}

PerfProcess::Ending PerfProcess::endingOfProgram(int code, bool isSignal, const QStringList& leftRunning) const {
    constexpr int notExecutable = 126;
    constexpr int notFound = 127;
    return {.programFate = programFate(code, isSignal),
            .leftRunning = describeLeftRunning(leftRunning),
            .hasLaunchFailureStatus = !isSignal && (code == notExecutable || code == notFound)};
}

// `perf record` ends as the program did. `perf stat` exits with 0 after a signal, and only prints its name.
QString PerfProcess::programFate(int code, bool isSignal) const {
    if (const int status = m_waitStatus.value_or(0); status != 0)
        return fateOf(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), WIFSIGNALED(status));
    for (int number = 1; isCounting() && code == 0 && number <= SIGSYS; ++number) {
        for (const char* name : {sigdescr_np(number), static_cast<const char*>(strsignal(number))}) {
            if (lastWords().endsWith(m_command.program.value(0) + ": " + name + '\n'))
                return fateOf(number, true);
        }
    }
    return isSignal && isCounting() ? QString() : fateOf(code, isSignal);
}

}  // namespace ember
