#include "core/heap/heap_tally.h"

namespace ember {

// A free mostly follows an allocation of the same cell.
HeapChange& HeapTally::Changes::of(HeapCell cell) {
    if (m_last >= m_changes.size() || m_changes[m_last].cell.key() != cell.key()) {
        const auto [entry, isNew] = m_indexOfCell.try_emplace(cell.key(), m_changes.size());
        if (isNew)
            m_changes.push_back({cell});
        m_last = entry->second;
    }
    return m_changes[m_last];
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

std::vector<HeapChange> HeapTally::Changes::take() {
    m_indexOfCell.clear();
    return std::exchange(m_changes, {});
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
    const HeapTick tick{std::max(time, m_nextTickTime), m_kind, changes.take()};
    if (tick.changes.empty())
        return;
    m_nextTickTime = tick.time + 1;
    m_sink(tick);
}

}  // namespace ember
