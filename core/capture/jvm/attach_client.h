#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"

#include <QStringList>

#include <sys/types.h>

namespace ember {

// Speaks HotSpot's attach protocol, as `jcmd` does, also into a container and, as root, to another user's JVM.
// A JVM opens its socket when it gets SIGQUIT and finds a trigger file. That signal ends other programs, and makes an
// unwilling JVM print its threads, so it is sent at most once, and only to a JVM that is known to expect it.
// Failures are thrown as an Error with the cause.
class AttachClient {
public:
    explicit AttachClient(Pid pid);
    ~AttachClient();
    Q_DISABLE_COPY_MOVE(AttachClient)

    // Waits until a JVM that is starting has got far enough to be asked, or a few seconds.
    void awaitStartUp() const;
    // Returns the command's output.
    QString run(const QStringList& command);

    // Makes a file in the JVM's /tmp that belongs to its user. It is removed with this client, unless `isKept`.
    File createFile(const Path& name, bool isKept = false);
    void removeFile(const Path& name) const;
    // It stays valid after the JVM and its container have ended.
    Path tmpFolder() const { return m_tmp.link(); }
    bool hasExited() const;
    // A JVM that is shutting down fails in any of the ways that a stuck one does.
    bool exitsSoon() const;

private:
    Descriptor connectToListener() const;
    Descriptor startListener();
    void checkExpectsSignal() const;
    void checkAllowsAttach() const;
    bool hasThread(QByteArrayView name) const;
    Path socketName() const { return ".java_pid" + std::to_string(m_innerPid); }

    Pid m_pid;
    Pid m_innerPid;
    File m_process;  // its folder in /proc, which never leads to a successor with the same pid
    File m_tmp{-1};
    uid_t m_user = 0;
    gid_t m_group = 0;
    bool m_hasSignalled = false;
    std::vector<Path> m_temporaryFiles;
};

}  // namespace ember
