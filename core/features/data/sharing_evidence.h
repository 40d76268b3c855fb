// What the samples on one cache line show about the threads that use it.
#pragma once

#include "core/features/data/access_list.h"

namespace ember {

constexpr std::size_t longestCacheLine = 256;

// How the bytes that one thread writes lie to those that another uses.
struct ByteOverlap {
    bool hasSameBytes = false;
    bool hasOwnBytes = false;   // each has some that the other leaves alone
    unsigned watchedBytes = 0;  // both hit a breakpoint this long, which hides whether they touch the same bytes

    bool isKnown() const { return hasSameBytes || hasOwnBytes || watchedBytes > 0; }
};

struct SharingEvidence {
    std::uint64_t samples = 0;
    std::uint64_t handovers = 0;   // consecutive samples of different threads
    bool hasLongTurns = false;     // two threads alternate repeatedly, but after many accesses each
    bool hasHiddenWrites = false;  // a sample may be a write, or is a load of what another core wrote

    // The rest is about the pairs of threads that use the line at the same time.
    bool isConcurrent = false;
    bool hasWriter = false;
    ByteOverlap usual;  // without the offsets at which a thread is far less busy than another
    ByteOverlap overall;

    // `firstRows` is firstRowsOf the recording's threads.
    static SharingEvidence of(std::span<const Access> accesses, std::uint64_t lineSize,
                              const Table<ThreadId, ThreadId>& firstRows);
};

}  // namespace ember
