#include "core/heap/heap_event.h"

namespace ember {
namespace {

constexpr std::array<std::string_view, 2> memoryKindWords{"heap", "mmap"};
constexpr std::array heapMeasureWords{"allocated", "allocations", "peak", "leaked", "temporary", "freed", "growth"};

}  // namespace

std::optional<HeapEvent> HeapEvent::of(const Event& event) {
    const std::string_view name = event.name;
    const std::size_t dash = name.find('-');
    const auto* const kind = std::ranges::find(memoryKindWords, name.substr(0, dash));
    const auto* const measure = std::ranges::find(heapMeasureWords, name.substr(dash + 1));
    if (kind == memoryKindWords.end() || measure == heapMeasureWords.end())
        return std::nullopt;
    return HeapEvent{MemoryKind(kind - memoryKindWords.begin()), HeapMeasure(measure - heapMeasureWords.begin())};
}

std::string HeapEvent::name() const {
    return std::string(memoryKindWords.at(raw(kind))).append("-").append(wordOf(measure));
}

Unit HeapEvent::unit() const {
    return measure == HeapMeasure::Allocations || measure == HeapMeasure::Temporary ? Unit::Occurrences : Unit::Memory;
}

std::optional<EventId> HeapEvent::in(const Recording& recording) const {
    const auto found = std::ranges::find(recording.events(), name(), &Event::name);
    return found == recording.events().end() ? std::nullopt
                                             : std::optional(EventId(found - recording.events().begin()));
}

std::optional<HeapMeasure> heapMeasureOf(const Event& event) {
    const std::optional<HeapEvent> heap = HeapEvent::of(event);
    return heap ? std::optional(heap->measure) : std::nullopt;
}

const char* wordOf(HeapMeasure measure) {
    return heapMeasureWords.at(raw(measure));
}

bool hasOwnHeapProfile(const Recording& recording) {
    const std::optional<EventId> id = heapAllocated.in(recording);
    if (!id)
        return false;
    const Event& allocated = recording.events()[*id];
    const bool sawNothing = allocated.samples.size() == 0 && recording.anomalies().tally(Anomaly::UnfollowedHeaps) > 0;
    return allocated.stackKind != StackKind::Text && !sawNothing;
}

}  // namespace ember
