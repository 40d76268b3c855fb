#pragma once

#include "core/base/progress.h"

#include <QStringList>

class QProcess;

namespace ember {

// The machine on which perf runs: this one, or one that the system's ssh reaches with the user's own keys.
// All that it needs there is perf and a POSIX shell.
struct Host {
    QString destination;  // as ssh takes it; empty for this machine
    QString sshConfig;    // a file to use instead of ~/.ssh/config

    bool isRemote() const { return !destination.isEmpty(); }
    bool operator==(const Host&) const = default;

    // Starts a shell there and hands it resources/scripts/NAME.sh and the arguments on its input, so that no login
    // shell parses them and `ps` does not show them. The script's output follows `outputMark`, and whatever the login
    // prints comes before it. Throws an Error.
    void startScript(QProcess& process, const char* name, const QStringList& arguments) const;
    static constexpr const char* outputMark = "\n-- emberscope --\n";

    // Waits for the script, and returns its output. Throws an Error if the machine cannot be reached.
    QByteArray runScript(const char* name, const QStringList& arguments, const Progress& progress) const;
    // Likewise for one command, whose errors and exit status are ignored.
    QByteArray run(const QStringList& command, const Progress& progress) const {
        return runScript("run-command", command, progress);
    }

    // Why ssh failed and what to do, followed by ssh's own message.
    QString describeFailure(const QString& sshText) const;
};

// For running a script without a Host: as shell text that sets its own arguments, or as a command.
QString scriptText(const char* name, const QStringList& arguments);
inline QStringList scriptCommand(const char* name, const QStringList& arguments) {
    return QStringList{"sh", "-c", scriptText(name, {}), name} + arguments;
}

}  // namespace ember
