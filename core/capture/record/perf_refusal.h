#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tr.h"

#include <QStringList>

namespace ember {

// Why perf failed, from what it printed: `cause` is the given sentence, and `remedy` explains.
Diagnostic diagnoseRefusal(const QString& perfOutput,
                           const QString& cause = Tr::tr("perf could not make the recording."));

// Reruns perf's options on a program that exits at once, to capture an error that went straight to the terminal.
QString reproduceRefusal(const QStringList& perfCommand);

}  // namespace ember
