#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace ember {

// Removes a path if this process dies without running its destructors, as by SIGKILL. A shell does it.
class CrashCleanup {
public:
    explicit CrashCleanup(const QString& path);
    ~CrashCleanup();  // removes nothing
    Q_DISABLE_COPY_MOVE(CrashCleanup)

private:
    QProcess m_shell;
};

// A private directory, removed with this object, and also if this process is killed.
class TemporaryFolder {
public:
    // A hidden one in `parent`. Throws an Error.
    explicit TemporaryFolder(const QString& parent = QDir::tempPath());

    QString filePath(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    CrashCleanup m_cleanup;
};

}  // namespace ember
