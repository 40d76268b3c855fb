#include "core/capture/record/partial_file_guard.h"

#include "core/base/error.h"
#include "core/capture/record/erase_environment.h"

#include <QDeadlineTimer>
#include <QThread>

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace ember {
namespace {

constexpr auto guardFlag = "--guard-partial-file";

// The kernel refuses a read lease while anyone has the file open for writing. Some file systems always refuse it.
void awaitWriters(const File& file) {
    constexpr int millisecondsBetweenTries = 10;
    std::signal(SIGIO, SIG_IGN);  // sent to the holder of a lease when another process opens the file
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    while (fcntl(file.descriptor(), F_SETLEASE, F_RDLCK) != 0 && !deadline.hasExpired())
        QThread::msleep(millisecondsBetweenTries);
    fcntl(file.descriptor(), F_SETLEASE, F_UNLCK);
}

void guard(const File& file) {
    // The input ends when our owner dies.
    const QStringList environment =
        QString::fromStdString(File(STDIN_FILENO).readAll(SIZE_MAX)).split(QChar::Null, Qt::SkipEmptyParts);
    awaitWriters(file);
    const Path link = file.link();  // the next recorder may have moved the file aside by now
    if (file.sizeIfRegular() == 0U)
        unlink(std::filesystem::read_symlink(link).c_str());
    else
        eraseValues(link, environment);
}

// It runs ahead of `main`, so that any program that links this file can be the helper. glibc passes the arguments.
[[gnu::constructor]] void guardIfAsked(int count, char** words) {
    if (count != 3 || std::string_view(words[1]) != guardFlag)
        return;
    try {
        guard(File(QByteArray(words[2]).toInt()));
    } catch (const Error&) {  // the file has no whole header, and so no samples
        _exit(1);
    }
    _exit(0);
}

}  // namespace

PartialFileGuard::PartialFileGuard(const Path& recording, const QStringList& environment) {
    const File file = File::open(recording);
    m_helper.setChildProcessModifier([descriptor = file.descriptor()] {
        setsid();  // so that a signal to our process group misses it
        fcntl(descriptor, F_SETFD, 0);
    });
    m_helper.start("/proc/self/exe", {guardFlag, QString::number(file.descriptor())});
    m_helper.waitForStarted();
    m_helper.write(environment.join(QChar::Null).toUtf8());  // anyone could read a command line
    while (m_helper.waitForBytesWritten()) {
    }
}

PartialFileGuard::~PartialFileGuard() {
    m_helper.kill();
    m_helper.waitForFinished();
}

}  // namespace ember
