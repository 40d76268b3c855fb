#include "core/model/recording.h"

#include "core/model/core_kinds.h"

#include "core/model/namesakes.h"

#include <algorithm>

namespace ember {

namespace {

std::shared_ptr<const Names> qualified(Names names) {
    qualifyNamesakes(names.functions);
    return std::make_shared<const Names>(std::move(names));
}

}  // namespace

Recording::Recording(Measurements measurements, Names names)
    : m_measurements(std::make_shared<const Measurements>(std::move(measurements))),
      m_names(qualified(std::move(names))),
      m_timeSpan(spanOfSamples(events())) {
    for (const std::vector<Spell>& spells : schedule().spells) {
        if (spells.empty())
            continue;
        const TimeSpan known = m_timeSpan.value_or(TimeSpan{spells.front().start, spells.back().end});
        m_timeSpan = TimeSpan{std::min(known.first, spells.front().start), std::max(known.last, spells.back().end)};
    }
    for (const LocationId id : locations().ids()) {
        if (modules()[locations()[id].module].kind != ModuleKind::Unknown)
            continue;
        if (const Gap gap = gapOf(locations()[id].offset); tellsState(gap) && !stateToldBy(chains()[id].front()))
            m_stateFrames.emplace_back(chains()[id].front(), gap);
    }
}

std::optional<Gap> Recording::stateToldBy(FunctionId function) const {
    const auto found = std::ranges::find(m_stateFrames, function, &std::pair<FunctionId, Gap>::first);
    return found == m_stateFrames.end() ? std::nullopt : std::optional(found->second);
}

StackId Recording::withoutState(StackId stack) const {
    while (!m_stateFrames.empty() && stack != StackId::Empty && stateToldBy(chains()[stacks()[stack].key].front()))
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

EventId Recording::defaultEvent() const {
    for (const EventId event : events().ids()) {
        // Without samples or waits, wall time would only hide that there is nothing to see.
        if (events()[event].samples.size() > 0 && (event != wallTimeEvent() || offCpuEvent()))
            return acrossCores(*this, event);
    }
    return acrossCores(*this, EventId{});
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
