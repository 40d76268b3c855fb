#include "core/capture/heap/live_blocks.h"

#include "core/heap/heap_sampling.h"

namespace ember {

// A sampled block stands for the inverse of its chance to be sampled, so sums are unbiased.
Weight LiveBlocks::bytesOf(const HeapBlock& block) const {
    return m_invitation.takesAll()
               ? block.size
               : std::llround(double(block.size) / chanceOfSampling(block.size, m_invitation.interval));
}

void LiveBlocks::allocate(std::uint64_t address, std::uint64_t size, HeapOwnerId owner, bool isCounted) {
    if (address == 0)
        return;
    const Weight allocations =
        m_invitation.takesAll() ? 1 : roundWithoutBias(1 / chanceOfSampling(size, m_invitation.interval));
    const HeapBlock block{address, size & heap::addressMask, isCounted, owner, std::uint32_t(allocations)};
    if (HeapBlock& slot = m_blocks.slotOf(address); slot.address == 0)
        m_blocks.fill(slot, block);
    else  // it was freed by a function that has no hook
        release(std::exchange(slot, block), false);
    m_tally.allocate(HeapCell::of(owner, block.size), bytesOf(block), block.allocations);
}

Weight LiveBlocks::roundWithoutBias(double number) {
    return Weight(number + std::ldexp(double((m_dither += heap::goldenRatio) >> 11U), -53));
}

void LiveBlocks::free(std::uint64_t address, bool isTemporary) {
    if (HeapBlock& block = m_blocks.slotOf(address); block.address != 0) {
        release(block, isTemporary);
        m_blocks.erase(block);
    }
}

void LiveBlocks::release(const HeapBlock& block, bool isTemporary) {
    m_tally.free(HeapCell::of(block.owner, block.size), {bytesOf(block), 1}, isTemporary ? block.allocations : 0);
    if (block.isCounted)
        m_sampled.removeCounted(block.address);
}

void LiveBlocks::leakAll() {
    for (const HeapBlock& block : m_blocks.blocks())
        m_tally.leak(HeapCell::of(block.owner, block.size), {bytesOf(block), 1});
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
