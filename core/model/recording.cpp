#include "core/model/recording.h"

#include "core/model/namesakes.h"
#include "core/model/process_qualifiers.h"

#include <algorithm>

namespace ember {

Recording::Recording(Measurements measurements, Names names)
    : m_measurements(std::make_shared<Measurements>(std::move(measurements))),
      m_names(std::make_shared<Names>(std::move(names))),
      m_timeSpan(spanOfSamples(events())) {
    qualifyNamesakes(m_names->functions);
    qualifyProcesses(m_measurements->threads);
    for (const ThreadId thread : schedule().intervals.threads()) {
        const std::span<const StateInterval> intervals = schedule().intervals.of(thread);
        if (intervals.empty())
            continue;
        const TimeSpan known = m_timeSpan.value_or(TimeSpan{intervals.front().start, intervals.back().end});
        m_timeSpan =
            TimeSpan{std::min(known.first, intervals.front().start), std::max(known.last, intervals.back().end)};
    }
    for (const LocationId id : locations().ids()) {
        if (const FrameKind kind = locations()[id].kind; isThreadState(kind) && !threadStateOf(chains()[id].front()))
            m_stateFrames.emplace_back(chains()[id].front(), kind);
    }
}

std::pair<Measurements, Names> Recording::takeLayers() && {
    if (m_measurements.use_count() > 1)
        return {*m_measurements, *m_names};
    return {std::move(*m_measurements), std::move(*m_names)};
}

std::optional<FrameKind> Recording::threadStateOf(FunctionId function) const {
    const auto found = std::ranges::find(m_stateFrames, function, &std::pair<FunctionId, FrameKind>::first);
    return found == m_stateFrames.end() ? std::nullopt : std::optional(found->second);
}

StackId Recording::withoutState(StackId stack) const {
    while (!m_stateFrames.empty() && stack != StackId::Empty && threadStateOf(chains()[stacks()[stack].key].front()))
        stack = stacks()[stack].parent;
    return stack;
}

std::optional<EventId> Recording::derivedEvent(std::string_view name) const {
    for (const EventId event : events().ids()) {
        if (events()[event].isDerived && events()[event].name == name)
            return event;
    }
    return std::nullopt;
}

std::optional<TimeSpan> spanOfSamples(const Table<EventId, Event>& events) {
    std::optional<TimeSpan> span;
    for (const Event& event : events) {
        const std::vector<Nanoseconds>& time = event.samples.time;
        if (time.empty())
            continue;
        const TimeSpan known = span.value_or(TimeSpan{time.front(), time.back()});
        span = TimeSpan{std::min(known.first, time.front()), std::max(known.last, time.back())};
    }
    return span;
}

}  // namespace ember
