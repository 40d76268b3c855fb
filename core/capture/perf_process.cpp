#include "core/capture/perf_process.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <sys/wait.h>

#include <cstdio>
#include <cstring>

namespace ember {
namespace {

QString fateOf(int code, bool isSignal) {
    if (isSignal)
        return Tr::tr("The program was ended by signal %1 (%2).").arg(code).arg(strsignal(code));
    return code == 0 ? QString() : Tr::tr("The program exited with status %1.").arg(code);
}

}  // namespace

std::unique_ptr<PerfProcess> PerfProcess::start(const PerfCommand& command, Callbacks callbacks) {
    return (command.settings.host.isRemote() ? startRemotePerf : startLocalPerf)(command, std::move(callbacks));
}

std::unique_ptr<PerfProcess> PerfProcess::start(const Preflight& preflight, Callbacks callbacks) {
    if (const Check* obstacle = preflight.obstacle())
        throw Error(obstacle->text());
    if (preflight.settings.isLaunch() && preflight.settings.command.value(0).isEmpty())
        throw Error(Tr::tr("Name the program to record."));
    return start(PerfCommand{.settings = preflight.settings,
                             .words = QStringList{preflight.access.perf, "record"} + preflight.plan.options,
                             .program = preflight.plan.program,
                             .isSteered = preflight.plan.isSteered},
                 std::move(callbacks));
}

// They go out together, so that no round trip lies between two that belong together.
void PerfProcess::steer(const QStringList& commands, std::function<void()> done) {
    m_awaited.resize(m_awaited.size() + commands.size());
    m_awaited.back() = std::move(done);
    send((commands.join('\n') + '\n').toUtf8());
}

void PerfProcess::takeAcknowledgement() {
    if (m_awaited.empty())
        return;
    const std::function<void()> done = std::move(m_awaited.front());
    m_awaited.pop_front();
    if (done)
        done();
}

void PerfProcess::print(const QByteArray& printed) {
    static const QRegularExpression echoOfCommand("^(Events|Event \\S+) (enabled|disabled)\n",
                                                  QRegularExpression::MultilineOption);
    constexpr qsizetype keptBytes = 4096;
    const QByteArray text = QString::fromLatin1(printed).remove(echoOfCommand).toLatin1();
    m_lastWords = (m_lastWords + text).right(keptBytes);
    if (m_callbacks.printed)
        m_callbacks.printed(text);
    else
        std::fwrite(text.data(), 1, text.size(), stderr);
}

// `perf stat` does not ask how the program ended if that was very soon, or with -I. While its --post command runs, the
// program is then still a zombie, and the last field of that is its wait status.
QStringList PerfProcess::optionsForFate(const QString& redirection) {
    return {"--post",
            R"sh(grep -hs ") Z $PPID " /proc/[0-9]*/stat | sed 's/.* /-- emberscope wait status /' )sh" + redirection};
}

void PerfProcess::takeCounts(const QByteArray& data) {
    static const QRegularExpression waitStatus("-- emberscope wait status (\\d+)\n");
    QString letters = QString::fromLatin1(data);
    if (const QRegularExpressionMatch match = waitStatus.match(letters); match.hasMatch())
        m_waitStatus = match.captured(1).toInt();
    m_callbacks.streamed(letters.remove(waitStatus).toLatin1());
}

// `perf record` ends as the program did. `perf stat` exits with 0 after a signal, and only prints its name.
QString PerfProcess::programFate(const PerfCommand& command, int code, bool isSignal) const {
    if (const int status = m_waitStatus.value_or(0); status != 0)
        return fateOf(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), WIFSIGNALED(status));
    for (int number = 1; command.kind == PerfCommand::Kind::Stat && code == 0 && number <= SIGSYS; ++number) {
        for (const char* name : {sigdescr_np(number), static_cast<const char*>(strsignal(number))}) {
            if (lastWords().endsWith(command.program.value(0) + ": " + name + '\n'))
                return fateOf(number, true);
        }
    }
    return isSignal && command.kind == PerfCommand::Kind::Stat ? QString() : fateOf(code, isSignal);
}

}  // namespace ember
