#include "core/heap/heap_tally.h"

namespace ember {

void HeapTally::leak(HeapCell cell, HeapAmount bytes) {
    if (!m_hasLeaks)
        flush();
    m_hasLeaks = true;
    changeOf(cell).leaked += bytes;
    m_mark = m_alive -= bytes.weight;
}

void HeapTally::flush() {
    moveMarkIfHigher();
    for (Entry& entry : m_entries)
        catchUp(entry);
    emitTick(m_markTime, &Entry::untilMark);
    emitTick(m_now, &Entry::sinceMark);
    m_entries.clear();
    m_indexOfCell.clear();
    m_hasLeaks = false;
    m_mark = m_alive;
}

std::uint32_t HeapTally::indexOf(HeapCell cell) {
    const auto [known, isNew] = m_indexOfCell.try_emplace(cell.key(), m_entries.size());
    if (isNew)
        m_entries.push_back({m_markNumber, {cell}, {cell}});
    return known->second;
}

void HeapTally::startPeriod(Nanoseconds time) {
    constexpr Nanoseconds shortestPeriod = 2'000'000;
    constexpr Nanoseconds periodsOfRun = 250;
    flush();
    m_start = m_start.value_or(time);
    m_periodEnd = time + std::max(shortestPeriod, (time - *m_start) / periodsOfRun);
}

void HeapTally::emitTick(Nanoseconds time, HeapChange Entry::* side) {
    m_tick.changes.clear();
    for (const Entry& entry : m_entries) {
        const HeapChange& change = entry.*side;
        if (change.allocated.samples > 0 || change.freed.weight > 0 || change.temporary.weight > 0 ||
            change.leaked.weight > 0)
            m_tick.changes.push_back(change);
    }
    if (m_tick.changes.empty())
        return;
    m_tick.time = std::max(time, m_nextTickTime);
    m_nextTickTime = m_tick.time + 1;
    m_sink(m_tick);
}

}  // namespace ember
