// Who ended a wait, and what that thread had itself waited for.
#pragma once

#include "core/features/waits/thread_waits.h"

namespace ember {

struct Wakeup {
    Waker waker;
    Nanoseconds time = 0;  // on the samples' clock
};

// What ended a blocked spell, or began a woken one. Nothing for the other states.
std::optional<Wakeup> wakeupOf(const Recording& recording, SpellId id);

// One step back: the last time that the waker was blocked before the wake-up, or else its start. A spell without a
// wake-up leads to that of its own thread. Nothing where no thread is known to have woken it, and where the search
// meets unknown time, which may hide a later wait.
std::optional<SpellId> waitBehind(const Recording& recording, SpellId id);

// `id` and the waits behind it, latest first, `most` in all.
std::vector<SpellId> wakerChainOf(const Recording& recording, SpellId id, std::size_t most);

}  // namespace ember
