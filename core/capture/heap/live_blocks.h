// What one process has allocated and not yet freed.
#pragma once

#include "core/capture/heap/block_table.h"
#include "core/heap/heap_tally.h"

#include <map>

namespace ember {

class LiveBlocks {
public:
    LiveBlocks(HeapTally& tally, heap::SampledBlocks& sampled, const heap::Invitation& invitation)
        : m_tally(tally), m_sampled(sampled), m_invitation(invitation) {}

    void prefetch(std::uint64_t address) const { m_blocks.prefetch(address); }
    void allocate(std::uint64_t address, std::uint64_t size, HeapOwnerId owner, bool isCounted);
    // An unknown block was not sampled, or came from the parent process.
    void free(std::uint64_t address, bool isTemporary);
    void leakAll();

private:
    Weight bytesOf(const HeapBlock& block) const;
    void release(const HeapBlock& block, bool isTemporary);
    Weight roundWithoutBias(double number);

    HeapTally& m_tally;
    heap::SampledBlocks& m_sampled;
    heap::Invitation m_invitation;
    BlockTable m_blocks;
    std::uint64_t m_dither = 0;
};

class LiveMappings {
public:
    explicit LiveMappings(HeapTally& tally) : m_tally(tally) {}

    void map(heap::AddressRange range, HeapOwnerId owner);
    // It may cut mappings, and span several. Returns whether it met any.
    bool unmap(heap::AddressRange range);
    void leakAll();

private:
    struct Mapping {
        std::uint64_t start = 0;
        HeapCell cell;
    };

    HeapTally& m_tally;
    std::map<std::uint64_t, Mapping> m_byEnd;
};

}  // namespace ember
