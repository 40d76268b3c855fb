#pragma once

#include "core/base/hash_map.h"
#include "core/heap/heap_tick.h"

#include <functional>

namespace ember {

// Sums allocations and frees into ticks. Each period ends a tick, and so does its high-water mark, which makes every
// peak exact. Periods lengthen with the run, so the number of ticks grows only with the logarithm of its length.
class HeapTally {
public:
    using Sink = std::function<void(const HeapTick& tick)>;

    HeapTally(MemoryKind kind, Sink sink) : m_sink(std::move(sink)), m_tick{.kind = kind} {}

    // The time of the calls that follow. An earlier one counts as the latest so far.
    void advanceTo(Nanoseconds time) {
        if (time >= m_periodEnd) [[unlikely]]
            startPeriod(time);
        m_now = std::max(m_now, time);
    }
    // Of one recorded block. If it was sampled, it stands for more bytes and allocations than its own.
    void allocate(HeapCell cell, Weight bytes, Weight allocations);
    // `temporary` is the number of its allocations, or 0 if it was not temporary.
    void free(HeapCell cell, HeapAmount bytes, Weight temporary);
    // At the end of its process.
    void leak(HeapCell cell, HeapAmount bytes);
    void flush();

private:
    static constexpr std::size_t recentCells = 4096;

    // Changes, with one entry for each cell.
    class Changes {
    public:
        HeapChange& of(HeapCell cell);
        void moveInto(Changes& other);
        void moveInto(std::vector<HeapChange>& changes);

    private:
        std::uint32_t indexOf(HeapCell cell);

        std::vector<HeapChange> m_changes;
        HashMap<std::uint64_t, std::uint32_t> m_indexOfCell;
        std::vector<std::uint32_t> m_recentIndexes = std::vector<std::uint32_t>(recentCells);  // guesses, by hash
    };

    void startPeriod(Nanoseconds time);
    void endPeriod();
    void emitTick(Nanoseconds time, Changes& changes);

    Sink m_sink;
    HeapTick m_tick;      // the latest, kept for its capacity
    Changes m_untilMark;  // the period's high-water mark
    Changes m_sinceMark;
    Changes m_leaks;
    bool m_hasLeaks = false;
    Weight m_alive = 0;
    Weight m_mark = 0;
    Nanoseconds m_markTime = 0;
    std::optional<Nanoseconds> m_start;
    Nanoseconds m_now = 0;
    Nanoseconds m_periodEnd = 0;
    Nanoseconds m_nextTickTime = 0;
};

}  // namespace ember
