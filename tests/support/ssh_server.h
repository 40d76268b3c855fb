#pragma once

#include "core/capture/host/host.h"
#include "tests/support/workshop.h"

#include <QProcess>

// It needs root, to show its logins a folder of their own.
#define SKIP_UNLESS_SSH_CAN_BE_SERVED()                                                                                \
    SKIP_UNLESS_ROOT_MAY_RECORD();                                                                                     \
    SKIP_UNLESS_INSTALLED("ssh", "/usr/sbin/sshd")

namespace ember {

// A real OpenSSH server on loopback, with throwaway keys in the workshop's folder. The file `config` there calls it
// `board`. What the workshop has in `board/`, its logins see in `/mnt`, and nobody else does.
class SshServer {
public:
    explicit SshServer(const Workshop& shop);
    ~SshServer();
    Q_DISABLE_COPY_MOVE(SshServer)

    const Host& host() const { return m_host; }

private:
    Host m_host;
    QProcess m_server;
};

}  // namespace ember
