#include "core/features/timeline/memory_track.h"

#include "core/base/tr.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/heap_snapshot.h"
#include "core/query/filter/sample_clock.h"
#include "core/table/units.h"

namespace ember {
namespace {

MemoryTrack::Series seriesOf(const QString& name, MemoryCurve curve, bool isEstimate) {
    const std::uint64_t peak = curve.peak().bytes;
    return {name, std::move(curve), peak, isEstimate};
}

std::optional<MemoryTrack::Series> aliveSeries(const Recording& recording, MemoryKind kind,
                                               const Table<ThreadId, std::uint8_t>& isChosen) {
    const std::optional<HeapLedger> ledger = HeapLedger::of(recording, kind);
    const std::optional<EventId> event = HeapEvent{kind, HeapMeasure::Allocated}.in(recording);
    if (!ledger || !event)
        return std::nullopt;
    return seriesOf(
        kind == MemoryKind::Heap ? Tr::tr("Heap") : Tr::tr("Mapped"),
        ledger->curveOf([&](const SampleTable& samples, std::size_t row) { return isChosen[samples.thread[row]]; }),
        recording.events()[*event].sampledEvery > 1);
}

bool hasResidentSets(const Recording& recording) {
    const auto has = [](const Origin& origin) { return !origin.residentSets.empty(); };
    return has(recording.origin()) || std::ranges::any_of(recording.sources(), has);
}

}  // namespace

QString MemoryTrack::Series::textOf(std::uint64_t bytes) const {
    return isEstimate && bytes > 0 ? u'≈' + formatBytes(bytes) : formatBytes(bytes);
}

MemoryTrack MemoryTrack::of(const Recording& recording, const Filter& filter, const CallTree& tree,
                            std::optional<FunctionId> highlighted) {
    const MemoryKind kind = memoryKindShownFor(recording.events()[filter.event]);
    const Table<ThreadId, std::uint8_t> isChosen = threadsOfChosenProcesses(recording, filter);
    MemoryTrack track{
        .alive = aliveSeries(recording, kind, isChosen),
        .kept = aliveOverTime(recording, filter, tree, kind),
        .highlighted = highlighted ? aliveOverTime(recording, filter, tree, kind, highlighted) : MemoryCurve(),
        .other = aliveSeries(recording, kind == MemoryKind::Heap ? MemoryKind::Mapped : MemoryKind::Heap, isChosen)};
    if (track.other && track.other->peak == 0)
        track.other.reset();
    if (hasResidentSets(recording))
        track.resident = seriesOf(Tr::tr("Resident"), residentOverTime(recording, filter), false);
    return track;
}

// A runtime may map gigabytes that it never touches, which would flatten the rest.
std::uint64_t MemoryTrack::fullScale() const {
    const auto peakOf = [](const std::optional<Series>& series) { return series ? series->peak : 0; };
    const std::uint64_t main = std::max({peakOf(alive), peakOf(resident), std::uint64_t{1}});
    return peakOf(other) / 2 > main ? main : std::max(main, peakOf(other));
}

MemoryKind memoryKindShownFor(const Event& event) {
    const std::optional<HeapEvent> heap = HeapEvent::of(event);
    return heap ? heap->kind : MemoryKind::Heap;
}

std::vector<std::uint64_t> highWaterMarks(const MemoryCurve& curve, const TimeAxis& axis) {
    std::vector<std::uint64_t> pixels(axis.width);
    for (int x = 0; x < axis.width; ++x)
        pixels[x] = curve.peakWithin({axis.timeAt(x), axis.timeAt(x + 1)}).bytes;
    return pixels;
}

std::uint64_t roundBytesBelow(std::uint64_t bytes) {
    constexpr std::array<std::uint64_t, 9> multiples{500, 200, 100, 50, 20, 10, 5, 2, 1};
    std::uint64_t unit = 1;
    while (bytes / unit >= 1024)
        unit *= 1024;
    const auto* fitting = std::ranges::find_if(multiples, [&](std::uint64_t each) { return each <= bytes / unit; });
    return fitting == multiples.end() ? 0 : *fitting * unit;
}

Filter showingGrowth(const Recording& recording, const Filter& filter, TimeRange range) {
    const HeapEvent growth{memoryKindShownFor(recording.events()[filter.event]), HeapMeasure::Growth};
    const std::optional<EventId> event = growth.in(recording);
    return event ? Filter{*event, filter.without<ByCpu>().steps}.with(range) : filter.with(range);
}

Filter activityFilterFor(const Recording& recording, const Filter& filter) {
    const Event& shown = recording.events()[filter.event];
    if (!isHeapSnapshot(shown))
        return filter;
    if (const EventId sampled = defaultEvent(recording);
        !HeapEvent::of(recording.events()[sampled]) && hasTimes(recording.events()[sampled]))
        return {sampled, filter.without<ByLabel>().steps};  // its samples have no block sizes
    const HeapEvent allocated{memoryKindShownFor(shown), HeapMeasure::Allocated};
    return {allocated.in(recording).value_or(filter.event), filter.steps};
}

}  // namespace ember
