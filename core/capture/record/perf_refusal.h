#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tr.h"

#include <QStringList>

namespace ember {

// Why perf failed, from what it printed: `cause` is the given sentence, and `remedy` explains.
Diagnostic diagnoseRefusal(const QString& perfOutput,
                           const QString& cause = Tr::tr("perf could not make the recording."));

// What perf prints for the same options on a program that ends at once. It serves where the real text went straight to
// the user's terminal.
QString provokeRefusal(const QStringList& perfCommand);

}  // namespace ember
