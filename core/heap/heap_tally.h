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
    // A cell's changes in this period, on either side of its high-water mark. A growing heap has a new mark at every
    // free, so a cell catches up with the marks only when it is next used.
    struct Entry {
        std::uint64_t markNumber = 0;
        HeapChange sinceMark;
        HeapChange untilMark;
    };

    HeapChange& changeOf(HeapCell cell);
    std::uint32_t indexOf(HeapCell cell);
    void catchUp(Entry& entry) const;
    void moveMarkIfHigher();
    void startPeriod(Nanoseconds time);
    void emitTick(Nanoseconds time, HeapChange Entry::* side);

    Sink m_sink;
    HeapTick m_tick;  // the latest, kept for its capacity
    std::vector<Entry> m_entries;
    HashMap<std::uint64_t, std::uint32_t> m_indexOfCell;
    std::array<std::uint32_t, 4096> m_recentIndexes{};  // guesses, by a hash of the cell
    bool m_hasLeaks = false;                            // then the entries have nothing else
    Weight m_alive = 0;
    Weight m_mark = 0;
    std::uint64_t m_markNumber = 0;
    Nanoseconds m_markTime = 0;
    std::optional<Nanoseconds> m_start;
    Nanoseconds m_now = 0;
    Nanoseconds m_periodEnd = 0;
    Nanoseconds m_nextTickTime = 0;
};

inline void HeapTally::catchUp(Entry& entry) const {
    if (entry.markNumber == m_markNumber)
        return;
    entry.markNumber = m_markNumber;
    entry.untilMark.allocated += std::exchange(entry.sinceMark.allocated, {});
    entry.untilMark.allocations += std::exchange(entry.sinceMark.allocations, 0);
    entry.untilMark.freed += std::exchange(entry.sinceMark.freed, {});
    entry.untilMark.temporary += std::exchange(entry.sinceMark.temporary, {});
}

// Most calls are of a cell that had one a moment ago. Checking a guess is much faster than a lookup.
inline HeapChange& HeapTally::changeOf(HeapCell cell) {
    std::uint32_t& index = m_recentIndexes.at(((raw(cell.owner) * 11) + cell.sizeClass) % m_recentIndexes.size());
    if (index >= m_entries.size() || m_entries[index].sinceMark.cell.key() != cell.key()) [[unlikely]]
        index = indexOf(cell);
    catchUp(m_entries[index]);
    return m_entries[index].sinceMark;
}

inline void HeapTally::moveMarkIfHigher() {
    m_markNumber += m_alive > m_mark ? 1 : 0;
    m_mark = std::max(m_mark, m_alive);
}

inline void HeapTally::allocate(HeapCell cell, Weight bytes, Weight allocations) {
    if (m_hasLeaks) [[unlikely]]
        flush();
    HeapChange& change = changeOf(cell);
    change.allocated += {bytes, 1};
    change.allocations += allocations;
    m_alive += bytes;
    m_markTime = m_alive > m_mark ? m_now : m_markTime;
}

inline void HeapTally::free(HeapCell cell, HeapAmount bytes, Weight temporary) {
    if (m_hasLeaks) [[unlikely]]
        flush();
    moveMarkIfHigher();
    HeapChange& change = changeOf(cell);
    change.freed += bytes;
    change.temporary += {temporary, temporary > 0 ? bytes.samples : 0};
    m_alive -= bytes.weight;
}

}  // namespace ember
