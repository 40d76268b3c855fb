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

    // Starts a shell there and hands it the script on its input, so that no login shell ever parses our words.
    // The script's own output follows `outputMark`; before it stands whatever the login prints. Throws an Error.
    void startScript(QProcess& process, const QString& script) const;
    static constexpr const char* outputMark = "\n-- emberscope --\n";

    // Waits for the script, and returns its output. Throws an Error if the machine cannot be reached.
    QByteArray run(const QString& script, const Progress& progress) const;

    // What a user would type here to run a shell's line there.
    QString commandLineFor(const QString& line) const;

    // The cause and the remedy in plain words, with ssh's own text below.
    QString describeFailure(const QString& sshText) const;
};

}  // namespace ember
