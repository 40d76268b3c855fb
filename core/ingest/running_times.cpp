#include "core/ingest/running_times.h"

namespace ember {

void RunningTimes::add(EventId event, const EventAttr& attr, const CounterValue& counter, std::uint32_t thread) {
    if (counter.enabled == 0 || counter.running == 0)
        return;
    const std::uint32_t owner = attr.flags.has(AttrFlag::Inherit) ? thread : 0;
    Latest& latest = m_counters[event].try_emplace({counter.id, owner}, Latest{.thread = thread}).first->second;
    latest = {counter.enabled, counter.running, latest.thread == thread ? latest.thread : std::nullopt};
}

void RunningTimes::read(const Record& record, const Metadata& metadata) {
    if (record.type != RecordType::Read)
        return;
    ByteReader body(record.body, metadata.order);
    body.skip(4, "pid");
    const std::uint32_t tid = body.u32("tid");
    const EventAttr& layout = metadata.events[EventId{}];
    std::vector<CounterValue> counters;
    readCounters(body, layout, counters);
    for (const CounterValue& counter : counters) {
        if (const std::optional<EventId> event = metadata.events.withId(counter.id))
            add(*event, layout, counter, tid);
    }
}

// A thread has a counter on each CPU. Each is enabled whenever the thread runs, but counts only on its own CPU.
double RunningTimes::shareOf(EventId event) const {
    const auto counters = m_counters.find(event);
    if (counters == m_counters.end())
        return 0;
    double enabled = 0;
    double running = 0;
    std::map<std::uint32_t, Nanoseconds> ofThreads;
    for (const auto& [key, latest] : counters->second) {
        running += double(latest.running);
        if (latest.thread)
            ofThreads[*latest.thread] = std::max(ofThreads[*latest.thread], latest.enabled);
        else
            enabled += double(latest.enabled);
    }
    for (const auto& [thread, time] : ofThreads)
        enabled += double(time);
    return running / enabled;
}

}  // namespace ember
