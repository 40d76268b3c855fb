#pragma once

#include "core/capture/heap/heap_protocol.h"
#include "core/heap/heap_tick.h"

namespace ember {

struct HeapBlock {
    std::uint64_t address = 0;  // 0 in a free slot
    std::uint64_t size : 63 = 0;
    std::uint64_t isCounted : 1 = 0;  // see heap::SampledBlocks
    HeapOwnerId owner{};
    std::uint32_t allocations = 1;  // that it stands for
};

// Blocks by address, with linear probing. Each lookup in a large heap misses the cache, and HashMap cannot prefetch.
class BlockTable {
public:
    void prefetch(std::uint64_t address) const { __builtin_prefetch(&m_slots[homeOf(address)], 1); }

    // The block, or else the free slot for it. It is valid until the table changes.
    HeapBlock& slotOf(std::uint64_t address) {
        std::size_t index = homeOf(address);
        while (m_slots[index].address != address && m_slots[index].address != 0)
            index = (index + 1) & (m_slots.size() - 1);
        return m_slots[index];
    }

    void fill(HeapBlock& freeSlot, const HeapBlock& block) {
        freeSlot = block;
        if (++m_count > m_slots.size() / 3 * 2)
            grow();
    }

    // Later blocks move up into the gap, unless that would put them before their home.
    void erase(HeapBlock& block) {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t gap = &block - m_slots.data();
        for (std::size_t next = (gap + 1) & mask; m_slots[next].address != 0; next = (next + 1) & mask) {
            if (((next - homeOf(m_slots[next].address)) & mask) >= ((next - gap) & mask))
                m_slots[std::exchange(gap, next)] = m_slots[next];
        }
        m_slots[gap].address = 0;
        --m_count;
    }

    auto blocks() const {
        return m_slots | std::views::filter([](const HeapBlock& block) { return block.address != 0; });
    }

private:
    using Slots = std::vector<HeapBlock>;

    std::size_t homeOf(std::uint64_t address) const {
        const std::uint64_t mixed = address * heap::goldenRatio;
        return (std::rotl(mixed, 32) * heap::goldenRatio) >> m_shift;
    }

    void grow() {
        --m_shift;
        for (const HeapBlock& block : std::exchange(m_slots, Slots(2 * m_slots.size()))) {
            if (block.address != 0)
                slotOf(block.address) = block;
        }
    }

    unsigned m_shift = 56;
    Slots m_slots = Slots(256);
    std::size_t m_count = 0;
};

}  // namespace ember
