#pragma once

#include "core/features/events/event_info.h"

namespace ember {

// From a line of kprobe_events or uprobe_events, such as `p:probe/open do_sys_open+4 flags=%dx`.
// Nothing for a line of another kind.
std::optional<EventInfo> describeProbe(const QString& definition);

// Describes an SDT marker, which perf lists as `sdt_PROVIDER:NAME`.
LocalizedText describeMarker(const QString& name);

}  // namespace ember
