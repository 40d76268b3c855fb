// How our recorder stores a heap. Each owner is one sample of the event `heapOwnerEvent`, whose period is its id
// plus 1. Ticks and notes are FINISHED_ROUND records with a body of varints, which perf ignores.
#pragma once

#include "core/heap/heap_tick.h"
#include "core/perfdata/record.h"

namespace ember {

struct HeapNote {
    std::uint64_t interval = 0;  // the mean bytes between samples; 1 for every allocation
    std::uint64_t lost = 0;      // these two since the last note; see Anomaly
    std::uint64_t unfollowed = 0;
};

// The bodies. A large tick takes several records.
std::vector<std::string> encodeHeapTick(const HeapTick& tick);
std::string encodeHeapNote(const HeapNote& note);

// What a file's records say of the heap.
struct HeapLog {
    std::optional<std::uint64_t> interval;  // nothing unless it is a heap profile
    std::vector<HeapTick> ticks;

    static bool takes(const Record& record);
    void read(const Record& record, Anomalies& anomalies);  // throws a ReadError

private:
    std::array<Nanoseconds, 2> m_latest{};  // of each MemoryKind
};

}  // namespace ember
