// The events of a heap profile. A row's stack and thread are always those that made the allocation.
#pragma once

#include "core/model/recording.h"

namespace ember {

// What a program got from its allocator, or by anonymous `mmap` of its own.
enum class MemoryKind : std::uint8_t { Heap, Mapped };

// The bytes alive at a time are those allocated until then, less those freed until then and those leaked before.
enum class HeapMeasure : std::uint8_t {
    Allocated,    // bytes asked for
    Allocations,  // calls
    Peak,         // bytes alive at the moment when they were most; all rows have that time
    Leaked,       // bytes never freed, at the time when their process ended
    Temporary,    // allocations that their thread freed before it made another
    Freed,        // bytes, at the time when they were freed
    Growth,       // by how many bytes each owner grew within the time range
};

struct HeapEvent {
    MemoryKind kind;
    HeapMeasure measure;

    constexpr HeapEvent(MemoryKind ofKind, HeapMeasure inMeasure) : kind(ofKind), measure(inMeasure) {}
    static std::optional<HeapEvent> of(const Event& event);  // nothing for any other event

    std::string name() const;  // `heap-leaked`, `mmap-peak`
    Unit unit() const;
    std::optional<EventId> in(const Recording& recording) const;

    bool operator==(const HeapEvent&) const = default;
};

constexpr HeapEvent heapAllocated{MemoryKind::Heap, HeapMeasure::Allocated};

std::optional<HeapMeasure> heapMeasureOf(const Event& event);  // of either kind; nothing for any other event
const char* wordOf(HeapMeasure measure);                       // `leaked`, as in the events' names

// Whether our recorder followed its heap, so that what it lacks did not happen. Other tools see no mappings, and an
// export has only one event.
bool hasOwnHeapProfile(const Recording& recording);

// The key of a row's label, whose value is the size of its blocks in bytes, rounded up to a power of two.
constexpr auto blockSizeLabel = "size";

// We preload it into a program to record the heap.
constexpr auto heapLibraryFileName = "libemberscope-heap.so";
inline bool isHeapLibrary(const Module& module) {
    return module.name() == heapLibraryFileName;
}

}  // namespace ember
