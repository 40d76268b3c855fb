#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace ember {

// Removes a path if this process dies without running its destructors, as by SIGKILL. A shell waits for that.
class CrashCleanup {
public:
    enum Removal : std::uint8_t { Always, IfEmpty };

    explicit CrashCleanup(const QString& path, Removal removal = Always);
    ~CrashCleanup();  // removes nothing
    Q_DISABLE_COPY_MOVE(CrashCleanup)

private:
    QProcess m_shell;
};

// A private folder that is gone with this object or this process, however that ends.
class TemporaryFolder {
public:
    TemporaryFolder();  // throws an Error

    QString filePath(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    CrashCleanup m_cleanup;
};

}  // namespace ember
