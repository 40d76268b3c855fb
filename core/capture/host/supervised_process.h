#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"
#include "core/capture/host/supervisor.h"

#include <QProcess>
#include <QSocketNotifier>

#include <functional>

namespace ember {

// A child process and its descendants. None outlives this object or this process, however that ends, except those that
// the child leaves behind when it exits by itself.
class SupervisedProcess {
public:
    struct Exit {
        int code = 0;
        bool isSignal = false;
        QStringList leftRunning;  // each as "name (pid)"
    };

    SupervisedProcess() = default;
    ~SupervisedProcess();  // kills them, and waits
    Q_DISABLE_COPY_MOVE(SupervisedProcess)

    // For the child's folder, environment and streams. Its pid, state and exit code are the supervisor's.
    QProcess& channels() { return m_supervisor; }

    // `ended` is called in the event loop, after the last output. Throws an Error.
    void start(const QStringList& words, StopPolicy policy, std::function<void()> ended);
    // The child waits before its `exec` until it is released. It alone gets these NAME=VALUE.
    void startHeld(const QStringList& words, const QStringList& variables, std::function<void()> ended);
    void release() const { send(SupervisorCommand::Release); }
    // Call it before starting. The child gets our standard output under this number too.
    void lendOutput(int descriptor) { m_lentOutput = descriptor; }

    void stop() const { send(SupervisorCommand::Stop); }
    void kill() const { send(SupervisorCommand::Kill); }

    Pid pid();  // waits until the child exists
    bool isRunning() const { return m_supervisor.state() != QProcess::NotRunning; }
    bool hasExited() const { return m_hasExited; }  // the child itself
    const Exit& exit() const { return m_exit; }

private:
    void send(SupervisorCommand command) const;
    bool takeReport();

    File m_socket{-1};
    QSocketNotifier m_reports{QSocketNotifier::Read};
    std::optional<Pid> m_pid;
    bool m_holdsChild = false;
    std::optional<int> m_lentOutput;
    bool m_hasExited = false;
    Exit m_exit;
    QProcess m_supervisor;
};

}  // namespace ember
