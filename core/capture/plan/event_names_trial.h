#pragma once

#include "core/capture/host/host.h"

namespace ember {

// The names of the events in perf's stream. The stream may be cut after its attributes.
QStringList eventNamesInStream(std::string_view stream);

// The names that perf gives to the events of these `perf record` options, learnt by recording a program that exits at
// once. perf may rename, expand or split an event, and it acknowledges a control command for an unknown name without
// acting. Empty if perf rejects the options. Throws an Error if the host cannot be reached.
QStringList askPerfForEventNames(const Host& host, const QStringList& options, const Progress& progress);

}  // namespace ember
