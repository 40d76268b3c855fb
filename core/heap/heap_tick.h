// A heap's history, summed over short periods, so that its size depends on the call stacks and not on the calls.
#pragma once

#include "core/heap/heap_event.h"

#include <bit>

namespace ember {

// A call stack on one thread that allocates.
enum class HeapOwnerId : std::uint32_t {};

// The blocks of one owner that have about the same size.
struct HeapCell {
    HeapOwnerId owner{};
    std::uint8_t sizeClass = 0;  // they have up to 2^sizeClass bytes

    static HeapCell of(HeapOwnerId owner, std::uint64_t size) {
        return {owner, std::uint8_t(std::min<std::uint64_t>(std::bit_width(size == 0 ? 0 : size - 1), 63))};
    }
    std::uint64_t key() const { return (std::uint64_t{raw(owner)} << 8U) | sizeClass; }
};

struct HeapAmount {
    Weight weight = 0;
    std::uint64_t samples = 0;  // the recorded blocks that it rests on

    HeapAmount& operator+=(HeapAmount more) {
        weight += more.weight;
        samples += more.samples;
        return *this;
    }
};

struct HeapChange {
    HeapCell cell;
    HeapAmount allocated;
    Weight allocations = 0;  // it has the samples of `allocated`
    HeapAmount freed;
    HeapAmount temporary;
    HeapAmount leaked;
};

// What changed since the last tick of its kind, which is earlier.
struct HeapTick {
    Nanoseconds time = 0;
    MemoryKind kind = MemoryKind::Heap;
    std::vector<HeapChange> changes;
};

// The sums of the ticks of one kind, so far.
struct HeapTotals {
    std::uint64_t sampledEvery = 0;  // as in Event
    Weight allocated = 0;
    Weight allocations = 0;
    Weight peak = 0;
    Weight neverFreed = 0;
    Weight alive = 0;  // without what ended processes leaked

    void add(const HeapTick& tick) {
        for (const HeapChange& change : tick.changes) {
            allocated += change.allocated.weight;
            allocations += change.allocations;
            neverFreed += change.allocated.weight - change.freed.weight;
            alive += change.allocated.weight - change.freed.weight - change.leaked.weight;
        }
        peak = std::max(peak, alive);
    }
};

}  // namespace ember
