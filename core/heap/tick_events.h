#pragma once

#include "core/heap/heap_tick.h"

namespace ember {

struct HeapOwner {
    StackId stack{};  // empty if it is not known; then its blocks are left out
    ThreadId thread{};
};

// Adds the heap's events, and those of mappings if there are any. The ticks of each kind are in time order. Blocks that
// no tick frees or leaks, as in a file that was cut, are leaked at the last. `sampledEvery` is that of Event.
void addHeapEvents(Measurements& measurements, const Names& names, Table<HeapOwnerId, HeapOwner> owners,
                   std::span<const HeapTick> ticks, std::uint64_t sampledEvery, int workers = 1);

}  // namespace ember
