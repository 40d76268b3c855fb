#include "core/capture/host/supervised_process.h"

#include "core/base/error.h"
#include "core/capture/host/descendants.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cerrno>

namespace ember {

SupervisedProcess::~SupervisedProcess() {
    m_supervisor.disconnect();
    kill();
    m_supervisor.waitForFinished();
}

void SupervisedProcess::start(const QStringList& words, StopPolicy policy, std::function<void()> ended) {
    const auto failure = [&](const QString& cause) {
        return Error(Tr::tr("%1 cannot be started: %2").arg(words.front(), cause));
    };
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw failure(describeErrno(errno));
    m_socket = File(ends[0]);
    const File otherEnd(ends[1]);
    const QStringList line = supervisorCommandLine(ends[1], policy, words);
    m_supervisor.setChildProcessModifier([descriptor = ends[1]] { fcntl(descriptor, F_SETFD, 0); });
    m_supervisor.start(line.front(), line.mid(1));
    if (!m_supervisor.waitForStarted())
        throw failure(m_supervisor.errorString());

    m_reports.setSocket(m_socket.descriptor());
    m_reports.setEnabled(true);
    QObject::connect(&m_reports, &QSocketNotifier::activated, [this] { m_reports.setEnabled(takeReport()); });
    QObject::connect(&m_supervisor, &QProcess::finished, [this, ended = std::move(ended)] {
        m_reports.setEnabled(false);
        while (takeReport()) {
        }
        ended();
    });
}

Pid SupervisedProcess::pid() {
    if (!m_pid)
        takeReport();
    return m_pid.value_or(0);
}

void SupervisedProcess::send(SupervisorCommand command) const {
    ::send(m_socket.descriptor(), &command, sizeof command, MSG_NOSIGNAL | MSG_DONTWAIT);
}

// False once the supervisor has gone.
bool SupervisedProcess::takeReport() {
    int value = 0;
    ssize_t count = 0;
    // If the supervisor left a command unread, ECONNRESET comes once, ahead of its report.
    while ((count = recv(m_socket.descriptor(), &value, sizeof value, 0)) < 0 &&
           (errno == EINTR || errno == ECONNRESET)) {
    }
    if (count <= 0)
        return false;
    if (!m_pid) {
        m_pid = value;
        return true;
    }
    m_exit = {.code = WIFSIGNALED(value) ? WTERMSIG(value) : WEXITSTATUS(value), .isSignal = WIFSIGNALED(value)};
    if (m_exit.isSignal) {  // it had no chance to end its descendants
        stop();
    } else {
        m_exit.leftRunning = Descendants(Pid(m_supervisor.processId())).names();
        send(SupervisorCommand::Release);
    }
    return true;
}

}  // namespace ember
