#include "tests/support/command_line.h"

#include <QProcess>

namespace ember {

Outcome runCli(const QString& folder, const QString& words, const QByteArray& input) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(EMBER_CLI, QProcess::splitCommand(words));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace ember
