#include "core/heap/heap_tally.h"

namespace ember {

// Most calls are of a cell that had one a moment ago. Checking a guess is much faster than a lookup.
inline HeapChange& HeapTally::Changes::of(HeapCell cell) {
    std::uint32_t& index = m_recentIndexes[((raw(cell.owner) * 11) + cell.sizeClass) % recentCells];
    if (index >= m_changes.size() || m_changes[index].cell.key() != cell.key()) [[unlikely]]
        index = indexOf(cell);
    return m_changes[index];
}

std::uint32_t HeapTally::Changes::indexOf(HeapCell cell) {
    const auto [entry, isNew] = m_indexOfCell.try_emplace(cell.key(), m_changes.size());
    if (isNew)
        m_changes.push_back({cell});
    return entry->second;
}

// Clearing the index would take time for each of its slots, and a growing heap has a new mark at every free.
void HeapTally::Changes::moveInto(Changes& other) {
    for (const HeapChange& change : m_changes) {
        HeapChange& sum = other.of(change.cell);
        sum.allocated += change.allocated;
        sum.allocations += change.allocations;
        sum.freed += change.freed;
        sum.temporary += change.temporary;
        m_indexOfCell.erase(change.cell.key());
    }
    m_changes.clear();
}

void HeapTally::Changes::moveInto(std::vector<HeapChange>& changes) {
    changes.swap(m_changes);
    m_changes.clear();
    m_indexOfCell.clear();
}

void HeapTally::allocate(HeapCell cell, Weight bytes, Weight allocations) {
    if (m_hasLeaks) [[unlikely]]
        flush();
    HeapChange& change = m_sinceMark.of(cell);
    change.allocated += {bytes, 1};
    change.allocations += allocations;
    m_alive += bytes;
    if (m_alive > m_mark)
        m_markTime = m_now;
}

void HeapTally::free(HeapCell cell, HeapAmount bytes, Weight temporary) {
    if (m_hasLeaks) [[unlikely]]
        flush();
    if (m_alive > m_mark) {
        m_mark = m_alive;
        m_sinceMark.moveInto(m_untilMark);
    }
    HeapChange& change = m_sinceMark.of(cell);
    change.freed += bytes;
    change.temporary += {temporary, temporary > 0 ? bytes.samples : 0};
    m_alive -= bytes.weight;
}

void HeapTally::leak(HeapCell cell, HeapAmount bytes) {
    if (!std::exchange(m_hasLeaks, true))
        endPeriod();
    m_leaks.of(cell).leaked += bytes;
    m_mark = m_alive -= bytes.weight;
}

void HeapTally::flush() {
    std::exchange(m_hasLeaks, false) ? emitTick(m_now, m_leaks) : endPeriod();
}

void HeapTally::startPeriod(Nanoseconds time) {
    constexpr Nanoseconds shortestPeriod = 2'000'000;
    constexpr Nanoseconds periodsOfRun = 250;
    flush();
    m_start = m_start.value_or(time);
    m_periodEnd = time + std::max(shortestPeriod, (time - *m_start) / periodsOfRun);
}

// A heap that has risen past its mark has no need of a tick there.
void HeapTally::endPeriod() {
    if (m_alive > m_mark)
        m_sinceMark.moveInto(m_untilMark);
    emitTick(m_markTime, m_untilMark);
    emitTick(m_now, m_sinceMark);
    m_mark = m_alive;
}

void HeapTally::emitTick(Nanoseconds time, Changes& changes) {
    changes.moveInto(m_tick.changes);
    if (m_tick.changes.empty())
        return;
    m_tick.time = std::max(time, m_nextTickTime);
    m_nextTickTime = m_tick.time + 1;
    m_sink(m_tick);
}

}  // namespace ember
