#pragma once

#include <QString>

namespace ember {

// One name for an event that perf knows by several: `cycles` for `cpu-cycles`.
QString usualSpelling(const QString& name);
// Whether the event of this usual name never happens in user mode.
bool happensOnlyInKernel(const QString& name);

}  // namespace ember
