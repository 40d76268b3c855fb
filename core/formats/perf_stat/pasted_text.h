#pragma once

#include <QStringList>

namespace ember {

// Undoes what mail, terminals and logs do to perf's lines. Each line keeps its number, and its columns their place.
QStringList plainLinesOf(QString text);

}  // namespace ember
