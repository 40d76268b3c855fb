#pragma once

#include "core/capture/plan/preflight.h"

namespace ember {

// Why perf made no recording and what to do, in plain words, from what it printed.
QString explainRefusal(const QString& perfsText);
QString adviceOnRefusal(const QString& perfsText);  // only the cause and the remedy

// What perf prints for the same options on a program that ends at once. It serves where the real text went straight to
// the user's terminal.
QString provokeRefusal(const Preflight& preflight);
QString provokeRefusal(const QStringList& perfsWords);

}  // namespace ember
