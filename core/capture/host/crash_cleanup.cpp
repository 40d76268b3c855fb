#include "core/capture/host/crash_cleanup.h"

#include "core/base/error.h"

#include <QDir>

#include <unistd.h>

namespace ember {

CrashCleanup::CrashCleanup(const QString& path, Removal removal) {
    const QString remove = removal == Always ? R"(rm -rf -- "$0")" : R"([ -s "$0" ] || rm -f -- "$0")";
    m_shell.setChildProcessModifier([] { setsid(); });  // out of reach of a signal to our group
    m_shell.start("/bin/sh", {"-c", "read -r _; " + remove, path});
    m_shell.waitForStarted();
}

CrashCleanup::~CrashCleanup() {
    m_shell.kill();
    m_shell.waitForFinished();
}

TemporaryFolder::TemporaryFolder() : m_cleanup(m_folder.path()) {
    if (!m_folder.isValid())
        throw Error(Tr::tr("Cannot make a temporary folder in %1: %2").arg(QDir::tempPath(), m_folder.errorString()));
}

}  // namespace ember
