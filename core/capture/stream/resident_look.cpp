#include "core/capture/stream/resident_look.h"

#include <numeric>

namespace ember {

void ResidentLook::note(ResidentProcess& process, ResidentReading reading) {
    constexpr std::uint64_t bytesOfLoadedProgram = 128 << 10;  // with less, it is still inside `exec`
    if (process.isUnread() && reading.bytes < bytesOfLoadedProgram)
        return;
    std::uint64_t before = process.reading.bytes;
    // A new high-water mark is a spike between two looks.
    if (reading.highWater != process.reading.highWater && reading.highWater > std::max(reading.bytes, before) &&
        (!process.isUnread() || process.isNew)) {
        before = reading.highWater;
        m_rises.push_back({std::midpoint(process.lastLook, m_time), process.pid, before});
    }
    if (reading.bytes != before)
        (reading.bytes < before ? m_falls : m_rises).push_back({m_time, process.pid, reading.bytes});
    m_hasMuchGrowth |= reading.bytes > before + (before / 200);
    process.reading = reading;
}

// Falls come before rises, so that no sum over the processes counts one that has ended beside its successor.
void ResidentLook::appendChangesTo(std::vector<ResidentSet>& sets) const {
    const std::ptrdiff_t earlier = std::ssize(sets);
    sets.insert(sets.end(), m_falls.begin(), m_falls.end());
    sets.insert(sets.end(), m_rises.begin(), m_rises.end());
    std::ranges::stable_sort(sets.begin() + earlier, sets.end(), {}, &ResidentSet::time);
}

}  // namespace ember
