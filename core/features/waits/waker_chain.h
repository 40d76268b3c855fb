// Who ended a wait, and what that thread had itself waited for.
#pragma once

#include "core/features/waits/thread_waits.h"

namespace ember {

struct Wakeup {
    Waker waker;
    Nanoseconds time = 0;  // on the samples' clock
};

// The wake-up that ended a blocked interval, or began a woken one. Nothing for the other states.
std::optional<Wakeup> wakeupOf(const Recording& recording, IntervalId id);

// One step along the waker chain: the waker's last blocked interval before the wake-up, or else its start. An interval
// without a wake-up leads to its own thread's. Nothing if the waker is not a known thread, or if the search reaches
// unknown time, which may hide a later wait.
std::optional<IntervalId> wakerWaitOf(const Recording& recording, IntervalId id);

// `id` and its wakers' waits, latest first, up to `most` in all.
std::vector<IntervalId> wakerChainOf(const Recording& recording, IntervalId id, std::size_t most);

}  // namespace ember
