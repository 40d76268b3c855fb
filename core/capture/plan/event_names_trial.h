#pragma once

#include "core/capture/host/host.h"

namespace ember {

// The names of the events in perf's stream. The stream may be cut after its attributes.
QStringList eventNamesInStream(std::string_view stream);

// The names that perf gives to the events of these `perf record` options, learnt by recording a program that ends at
// once. It may rename, expand or split an event, and acknowledges a command for any other name without acting on it.
// Empty if perf refuses the options. Throws an Error if the host cannot be reached.
QStringList askPerfForEventNames(const Host& host, const QStringList& options, const Progress& progress);

}  // namespace ember
