// What the filter leaves of a heap, or of a program's own mappings: by owner, over time, and by size.
#pragma once

#include "core/features/memory/steady_growth.h"
#include "core/heap/heap_event.h"
#include "core/query/sampling_error.h"

namespace ember {

inline constexpr std::array memoryMeasures{HeapMeasure::Peak, HeapMeasure::Leaked, HeapMeasure::Allocated,
                                           HeapMeasure::Allocations, HeapMeasure::Temporary};

// An estimate for each of `memoryMeasures`.
class MemoryAmounts {
public:
    Estimated& operator[](HeapMeasure measure) { return m_amounts.at(raw(measure)); }
    const Estimated& operator[](HeapMeasure measure) const { return m_amounts.at(raw(measure)); }

private:
    std::array<Estimated, memoryMeasures.size()> m_amounts{};
};

struct MemoryUsage {
    MemoryKind kind = MemoryKind::Heap;
    Table<MemoryOwnerId, MemoryOwner> owners;
    Table<MemoryOwnerId, MemoryAmounts> amounts;
    MemoryAmounts total;
    std::optional<Nanoseconds> peakTime;  // counted as in a TimeRange; nothing if several sources each have their own
    MemoryHistory history;                // by the largest owners; it has no points if the rows have no times
    std::optional<SteadyGrowth> growth;   // of the owner that grew most, among those that did not free it in the end

    const Event& leadingEvent(const Recording& recording) const;
    std::optional<MemoryOwnerId> largestIn(HeapMeasure measure) const;  // nothing if all have 0
    // The event in which Source shows that measure of the owner, or else the leading one.
    EventId eventShowing(const Recording& recording, MemoryOwnerId owner, HeapMeasure measure) const;
};

// That of the allocated bytes, or else of any of `memoryMeasures`: an export has only one.
std::optional<EventId> leadingEventOf(const Recording& recording, MemoryKind kind);
bool hasMemory(const Recording& recording);  // of either kind
bool hasMappingsBesideHeap(const Recording& recording);
MemoryKind memoryKindOf(const Profile& profile);  // that of its event, or else the heap if there is one
const Event* eventOf(const Recording& recording, MemoryKind kind, HeapMeasure measure);  // null if it was not recorded

// The recording must have memory of that kind. Cached in the profile; it reads debug information.
const MemoryUsage& memoryUsageOf(const Profile& profile, MemoryKind kind, Progress& progress);

// The blocks with more than half of `size` bytes, up to `size`.
struct SizeClass {
    std::uint64_t size = 0;
    Estimated allocations;  // 0 for mappings, which are not counted
    Estimated allocated;
};

// Those that have blocks, from the smallest.
std::vector<SizeClass> sizeClassesOf(const Profile& profile, MemoryKind kind, const Progress& progress);

}  // namespace ember
