// Gives a program its variables, NAME=VALUE, and keeps their values out of the recording.
#pragma once

#include <QStringList>

#include <optional>

namespace ember {

// perf stores its command line in the recording, so the values must not be in it. Set on perf itself, a variable
// such as LD_PRELOAD would change perf too. So they pass perf inside one variable, which a shell unpacks.
constexpr auto environmentCarrier = "EMBERSCOPE_LAUNCH";
// The value of `environmentCarrier`. The program's standard output is that descriptor, if one is given.
QString packEnvironment(const QStringList& environment, std::optional<int> output = {});
QStringList unpackingLauncher();  // the words to put before the program's

// The program and its arguments in perf's command line, without our launcher. Empty if there is none.
QStringList launchedProgram(const QStringList& perfCommandLine);

// An elevated perf's dummy workload. We cannot signal root, but `cat` exits when we close its input, and so does perf.
inline QStringList elevatedWorkload() {
    return {"cat", "-"};
}

}  // namespace ember
