#include "core/capture/perf_process.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <cstdio>
#include <cstring>

namespace ember {

std::unique_ptr<PerfProcess> PerfProcess::start(const Preflight& preflight, Callbacks callbacks) {
    if (const Check* obstacle = preflight.obstacle())
        throw Error(obstacle->text());
    if (preflight.settings.isLaunch() && preflight.settings.command.value(0).isEmpty())
        throw Error(Tr::tr("Name the program to record."));
    return (preflight.settings.host.isRemote() ? startRemotePerf : startLocalPerf)(preflight, std::move(callbacks));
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

QString PerfProcess::fateOf(int code, bool isSignal) {
    if (isSignal)
        return Tr::tr("The program was ended by signal %1 (%2).").arg(code).arg(strsignal(code));
    return code == 0 ? QString() : Tr::tr("The program exited with status %1.").arg(code);
}

}  // namespace ember
