#pragma once

#include "core/features/events/event_info.h"

namespace ember {

// Parses vendor events, metrics and SDT markers from `perf list -j` or `--details`. Nothing for malformed JSON.
std::optional<std::vector<EventInfo>> parsePerfList(const QByteArray& output);

}  // namespace ember
