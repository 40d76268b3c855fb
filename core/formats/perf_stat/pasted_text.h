#pragma once

#include <QStringList>

namespace ember {

// Undoes what mail, terminals and logs do to perf's output. Line numbers and column positions are preserved.
QStringList plainLinesOf(QString text);

}  // namespace ember
