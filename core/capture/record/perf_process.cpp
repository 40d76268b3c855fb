#include "core/capture/record/perf_process.h"

#include "core/capture/plan/program_environment.h"
#include "core/capture/record/launched_program.h"

#include <QRegularExpression>

#include <sys/wait.h>

#include <cstdio>
#include <cstring>

namespace ember {
namespace {

constexpr auto waitStatusMark = "-- emberscope wait status ";

}  // namespace

PerfProcess::PerfProcess(PerfCommand command, RunCallbacks callbacks)
    : m_command(std::move(command)),
      m_callbacks(std::move(callbacks)),
      m_waitStatusMark(waitStatusMark, "\n", [this](const QByteArray& status) { m_waitStatus = status.toInt(); }) {
    if (const qsizetype delay = m_command.words.indexOf("-D"); delay >= 0)
        m_expectedEchoes = m_command.words.value(delay + 1) == "-1" ? 1 : 2;
}

std::unique_ptr<PerfProcess> PerfProcess::start(const PerfCommand& command, RunCallbacks callbacks) {
    return (command.target.host.isRemote() ? startRemotePerf : startLocalPerf)(command, std::move(callbacks));
}

// The commands are sent in one write, so that no round trip separates them.
void PerfProcess::control(const QStringList& commands, std::function<void()> done) {
    m_awaited.resize(m_awaited.size() + commands.size());
    m_awaited.back() = std::move(done);
    m_expectedEchoes += commands.filter(QRegularExpression("^(en|dis)able")).size();
    send((commands.join('\n') + '\n').toUtf8());
}

void PerfProcess::stream(const QByteArray& data) const {
    m_callbacks.streamed({data.begin(), data.end()});
}

QStringList PerfProcess::programWords(bool needsLauncher) const {
    return (m_command.environment.isEmpty() && !needsLauncher ? QStringList() : unpackingLauncher()) +
           m_command.program;
}

void PerfProcess::takeAcknowledgement() {
    if (m_awaited.empty())
        return;
    const std::function<void()> done = std::move(m_awaited.front());
    m_awaited.pop_front();
    if (done)
        done();
}

// Removes perf's echoes of commands. The program may print the same lines, so no more are removed than are expected.
void PerfProcess::print(const QByteArray& printed) {
    static const QRegularExpression echoOfCommand("^((Events|Event \\S+) (en|dis)abled|failed: can't find .* event)\n",
                                                  QRegularExpression::MultilineOption);
    QByteArray text = printed;
    for (QRegularExpressionMatch echo;
         m_expectedEchoes > 0 && (echo = echoOfCommand.match(QString::fromLatin1(text))).hasMatch(); --m_expectedEchoes)
        text.remove(echo.capturedStart(), echo.capturedLength());
    keepTail(m_stderrTail, text);
    if (m_callbacks.printed)
        m_callbacks.printed(text);
    else
        std::fwrite(text.data(), 1, text.size(), stderr);
}

QStringList PerfProcess::waitStatusOptions(const QString& redirection) {
    return {"--post", "{ " + scriptText("print-wait-status", {waitStatusMark}) + "} " + redirection};
}

void PerfProcess::takeCounts(const QByteArray& data) {
    stream(m_waitStatusMark.pass(data));
}

void PerfProcess::end(RunEnding ending) {
    if (const QByteArray rest = m_waitStatusMark.takeRest(); !rest.isEmpty())
        stream(rest);
    ending.stderrTail = stderrTail();
    ending.hasExecFailed = m_stderrTail.contains("Workload failed");
    m_callbacks.ended(ending);
}

RunEnding PerfProcess::endingByPerf(int code, bool isSignal, const QStringList& leftRunning) const {
    RunEnding ending = endingOfProgram(code, isSignal, leftRunning);
    ending.exitStatus = exitStatusOfProgram(code, isSignal);
    return ending;
}

// `perf record` exits as the program did. `perf stat` exits with 0 after a signal, and only prints its name.
QString PerfProcess::exitStatusOfProgram(int code, bool isSignal) const {
    if (const int status = m_waitStatus.value_or(0); status != 0)
        return describeExit(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), WIFSIGNALED(status));
    for (int number = 1; isCounting() && code == 0 && number <= SIGSYS; ++number) {
        for (const char* name : {sigdescr_np(number), static_cast<const char*>(strsignal(number))}) {
            if (stderrTail().endsWith(m_command.program.value(0) + ": " + name + '\n'))
                return describeExit(number, true);
        }
    }
    return isSignal && isCounting() ? QString() : describeExit(code, isSignal);
}

}  // namespace ember
