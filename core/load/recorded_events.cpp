#include "core/load/recorded_events.h"

#include "core/load/stack_reader.h"
#include "core/model/core_kinds.h"

namespace ember {
namespace {

Event eventOf(const EventAttr& attr, SampleTable samples, const TraceFormats& formats) {
    if (!samples.time.empty() && samples.time.back() > latestTime)  // only off-CPU totals get this far
        samples.time.clear();
    const StackKind stackKind = stackKindOf(attr);
    return {.name = attr.displayName(),
            .unit = attr.countsNanoseconds() ? Unit::Time : Unit::Occurrences,
            .stackKind = stackKind,
            .stackCopySize = stackKind == StackKind::Dwarf ? attr.userStackSize : 0,
            .hasSkid = attr.hasSkid(),
            .samples = std::move(samples),
            .format = attr.type == EventType::Tracepoint && formats.contains(attr.config) ? formats.at(attr.config)
                                                                                          : nullptr};
}

template <class Value>
void append(std::vector<Value>& column, const std::vector<Value>& more) {
    column.insert(column.end(), more.begin(), more.end());
}

Event sumOf(std::string name, const std::vector<const Event*>& parts) {
    const Event& first = *parts.front();
    Event sum{std::move(name), first.unit, 0, first.stackKind, first.stackCopySize, true, first.hasSkid};
    SampleTable& samples = sum.samples;
    for (const Event* part : parts) {
        append(samples.stack, part->samples.stack);
        append(samples.thread, part->samples.thread);
        append(samples.weight, part->samples.weight);
        append(samples.time, part->samples.time);
        append(samples.cpu, part->samples.cpu);
        append(samples.branches, part->samples.branches);
    }
    if (samples.time.size() != samples.size())
        samples.time.clear();
    if (samples.cpu.size() != samples.size())
        samples.cpu.clear();
    if (samples.branches.size() != samples.size())
        samples.branches.clear();
    samples.sortByTime();
    return sum;
}

std::vector<Event> sumsOverCores(const Table<EventId, Event>& events) {
    std::map<std::string, std::vector<const Event*>> groups;
    for (const Event& event : events)
        groups[nameAcrossCores(event.name)].push_back(&event);
    std::vector<Event> sums;
    for (const auto& [name, parts] : groups) {
        if (!name.empty() && parts.size() > 1 && parts.front()->name != parts.back()->name)
            sums.push_back(sumOf(name, parts));
    }
    return sums;
}

}  // namespace

Table<EventId, Event> eventsOf(const EventList& attrs, Table<EventId, SampleTable> samples,
                               const TraceFormats& formats) {
    const bool hasOnlyDummies = std::ranges::all_of(attrs.all(), &EventAttr::isDummy);
    Table<EventId, Event> events;
    for (const EventId id : samples.ids()) {
        if (!attrs[id].isDummy() || samples[id].size() > 0 || hasOnlyDummies)
            events.add(eventOf(attrs[id], std::move(samples[id]), formats));
    }
    for (Event& sum : sumsOverCores(events))
        events.add(std::move(sum));
    return events;
}

}  // namespace ember
