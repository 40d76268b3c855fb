#pragma once

#include "core/base/progress.h"
#include "core/features/events/machine.h"

namespace ember {

// What the kernel and perf offer this user here.
Machine probeMachine();

// Vendor events and metrics, which are compiled into perf. Empty without perf. It can take a second or two.
// As root, perf mounts tracefs if nobody has, so this is best done first.
std::vector<EventInfo> askPerfForEvents(const Progress& progress);

}  // namespace ember
