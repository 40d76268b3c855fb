#pragma once

#include <QString>

namespace ember {

// One name for an event that perf knows by several: `cycles` for `cpu-cycles`.
QString usualSpelling(const QString& name);

}  // namespace ember
