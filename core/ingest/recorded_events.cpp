#include "core/ingest/recorded_events.h"

#include "core/ingest/stack_reader.h"
#include "core/model/core_types.h"
#include "core/perfdata/own_records.h"

namespace ember {
namespace {

Event eventOf(const EventAttr& attr, SampleTable samples, const TraceFormats& formats) {
    if (!samples.time.empty() && samples.time.back() > latestTime)  // only off-CPU totals get this far
        samples.time.clear();
    const StackKind stackKind = attr.hasOffCpuPayload() ? StackKind::FramePointers : stackKindOf(attr);
    return {.name = attr.displayName(),
            .unit = attr.countsNanoseconds() ? Unit::Time : Unit::Occurrences,
            .stackKind = stackKind,
            .stackCopySize = stackKind == StackKind::Dwarf ? attr.userStackSize : 0,
            .hasSkid = attr.hasSkid(),
            .samples = std::move(samples),
            .format =
                attr.type == EventType::Tracepoint && formats.contains(attr.config) ? formats.at(attr.config) : nullptr,
            .excludesUser = attr.flags.has(AttrFlag::ExcludeUser),
            .excludesKernel = attr.flags.has(AttrFlag::ExcludeKernel)};
}

}  // namespace

Table<EventId, Event> eventsOf(const EventList& attrs, Table<EventId, SampleTable> samples, const TraceFormats& formats,
                               const RunningTimes& ofSamples, const RunningTimes& ofThreads) {
    const bool hasOnlyDummies = std::ranges::all_of(attrs.all(), &EventAttr::isDummy);
    Table<EventId, Event> events;
    for (const EventId id : samples.ids()) {
        if (attrs[id].isDummy() && samples[id].size() == 0 && !hasOnlyDummies && attrs[id].name != heapOwnerEvent)
            continue;
        Event event = eventOf(attrs[id], std::move(samples[id]), formats);
        const double share = ofSamples.shareOf(id);
        event.runningShare = share > 0 ? share : ofThreads.shareOf(id);
        events.add(std::move(event));
    }
    addSumsOverCores(events);
    return events;
}

}  // namespace ember
