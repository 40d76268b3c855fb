#include "core/capture/heap/live_blocks.h"

#include <cmath>

namespace ember {

// Each sampled block stands for the inverse of its chance to be sampled, so sums are unbiased. The library takes an
// empty block for one byte.
void LiveBlocks::allocate(std::uint64_t address, std::uint64_t size, HeapOwnerId owner, bool isCounted) {
    Block block{HeapCell::of(owner, size), size, 1, isCounted};
    if (m_interval > 1) {
        const double chance = -std::expm1(-double(std::max<std::uint64_t>(size, 1)) / double(m_interval));
        block.bytes = std::llround(double(size) / chance);
        block.allocations = roundWithoutBias(1 / chance);
    }
    const auto [entry, isNew] = m_blocks.try_emplace(address, block);
    if (!isNew)  // it was freed by a function that has no hook
        release(address, std::exchange(entry->second, block), false);
    m_tally.allocate(block.cell, block.bytes, block.allocations);
}

Weight LiveBlocks::roundWithoutBias(double number) {
    return Weight(number + std::ldexp(double((m_dither += heap::goldenRatio) >> 11U), -53));
}

void LiveBlocks::free(std::uint64_t address, bool isTemporary) {
    if (const auto entry = m_blocks.find(address); entry != m_blocks.end()) {
        release(address, entry->second, isTemporary);
        m_blocks.erase(entry);
    }
}

void LiveBlocks::release(std::uint64_t address, const Block& block, bool isTemporary) {
    m_tally.free(block.cell, {block.bytes, 1}, isTemporary ? block.allocations : 0);
    if (block.isCounted)
        m_sampled.removeCounted(address);
}

void LiveBlocks::leakAll() {
    for (const auto& [address, block] : std::exchange(m_blocks, {}))
        m_tally.leak(block.cell, {block.bytes, 1});
}

void LiveMappings::map(heap::AddressRange range, HeapOwnerId owner) {
    if (range.end <= range.start)
        return;
    unmap(range);
    const HeapCell cell = HeapCell::of(owner, range.end - range.start);
    m_byEnd[range.end] = {range.start, cell};
    m_tally.allocate(cell, range.end - range.start, 1);
}

bool LiveMappings::unmap(heap::AddressRange range) {
    bool metAny = false;
    for (auto next = m_byEnd.upper_bound(range.start);
         range.start < range.end && next != m_byEnd.end() && next->second.start < range.end;) {
        const auto [end, mapping] = *next;
        next = m_byEnd.erase(next);
        if (mapping.start < range.start)
            m_byEnd[range.start] = mapping;
        if (end > range.end)
            m_byEnd[end] = {range.end, mapping.cell};
        const Weight gone = std::min(end, range.end) - std::max(mapping.start, range.start);
        m_tally.free(mapping.cell, {gone, gone == end - mapping.start ? 1U : 0U}, 0);
        metAny = true;
    }
    return metAny;
}

void LiveMappings::leakAll() {
    for (const auto& [end, mapping] : std::exchange(m_byEnd, {}))
        m_tally.leak(mapping.cell, {end - mapping.start, 1});
}

}  // namespace ember
