// What launching a program means, whichever recorder does it.
#pragma once

#include "core/capture/record/record_source.h"

#include <QProcess>

namespace ember {

// Sets its folder and its input, and returns our environment with the paths of the user's FIFOs.
QProcessEnvironment prepareForProgram(QProcess& process, const Target& target, const Control& control,
                                      bool hasTerminal);

// A sentence; empty if it succeeded.
QString describeExit(int code, bool isSignal);
// `leftRunning` has each process as "name (pid)".
RunEnding endingOfProgram(int code, bool isSignal, const QStringList& leftRunning);

// Adds to the end of a run's messages.
void keepTail(QByteArray& tail, const QByteArray& text);

}  // namespace ember
