#pragma once

#include <cstdint>
#include <string>

namespace ember {

// The kernel's perf_mem_data_src: what kind of access a sample was, and which level of memory served it.
struct AccessSource {
    // The bits of `mem_op`. A breakpoint on both reads and writes has both, which makes it neither.
    enum Operation : std::uint8_t { Load = 2, Store = 4, Prefetch = 8, Execute = 16 };

    std::uint64_t bits = 0;

    static AccessSource ofSample(std::uint64_t recorded);  // 0 if it says nothing
    // The kernel gives a breakpoint no source, so we make one, with the length in bits that the kernel leaves unused.
    static AccessSource ofBreakpoint(unsigned operations, std::uint64_t length);

    // How many bytes a breakpoint watches: the access touched at least one of them. 0 for any other event.
    unsigned watchedBytes() const;
    bool is(Operation operation) const;
    bool isLocked() const;  // an atomic read-modify-write, which Intel reports as a load
    bool writes() const { return is(Store) || isLocked(); }
    // A load that found the line modified in another core's cache.
    bool isHitm() const;
    // A load that another core's cache served. Arm reports this instead of HITM.
    bool isFromPeer() const;

    // These are never translated, and empty if unknown.
    std::string operation() const;  // `load`
    std::string level() const;      // `L2 hit`, `Remote RAM hit (1 hop)`
    std::string text() const;       // `load, L3 hit, HITM, locked, TLB miss`

    bool isKnown() const;  // a page fault's source has every field set to "not available"
};

}  // namespace ember
