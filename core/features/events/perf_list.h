#pragma once

#include "core/features/events/event_info.h"

namespace ember {

// What only perf knows: vendor events, metrics, and the markers in programs. `output` is that of `perf list -j`,
// or of `perf list --details` from any version. Nothing if it starts as JSON and is not.
std::optional<std::vector<EventInfo>> parsePerfList(const QByteArray& output);

}  // namespace ember
