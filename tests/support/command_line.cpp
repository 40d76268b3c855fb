#include "tests/support/command_line.h"

#include <QProcess>

namespace ember {

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input,
                   const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error((program + ' ' + arguments.join(' ') + ": " + process.errorString()).toStdString());
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome runCli(const QString& folder, const QString& words, const QByteArray& input) {
    return runProgram(EMBER_CLI, QProcess::splitCommand(words), input, folder);
}

}  // namespace ember
