#include "core/capture/host/crash_cleanup.h"

#include "core/base/error.h"
#include "core/capture/host/host.h"

#include <unistd.h>

namespace ember {

CrashCleanup::CrashCleanup(const QString& path) {
    m_shell.setChildProcessModifier([] { setsid(); });  // so that a signal to our process group misses it
    m_shell.start("/bin/sh", scriptCommand("remove-after-crash", {path}).mid(1));
    m_shell.waitForStarted();
}

CrashCleanup::~CrashCleanup() {
    m_shell.kill();
    m_shell.waitForFinished();
}

TemporaryFolder::TemporaryFolder(const QString& parent)
    : m_folder(parent + "/.emberscope-XXXXXX"), m_cleanup(m_folder.path()) {
    if (!m_folder.isValid())
        throw Error(Tr::tr("Cannot create a temporary directory in %1: %2").arg(parent, m_folder.errorString()));
}

}  // namespace ember
