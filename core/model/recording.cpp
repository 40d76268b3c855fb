#include "core/model/recording.h"

#include <algorithm>

namespace ember {

Recording::Recording(Measurements measurements, Names names)
    : m_measurements(std::make_shared<const Measurements>(std::move(measurements))),
      m_names(std::make_shared<const Names>(std::move(names))) {}

EventId Recording::defaultEvent() const {
    for (const EventId event : events().ids()) {
        if (events()[event].samples.size() > 0)
            return event;
    }
    return EventId{};
}

std::optional<TimeSpan> Recording::timeSpan() const {
    std::optional<TimeSpan> span;
    for (const Event& event : events()) {
        const std::vector<Nanoseconds>& time = event.samples.time;
        if (time.empty())
            continue;
        const TimeSpan known = span.value_or(TimeSpan{time.front(), time.back()});
        span = TimeSpan{std::min(known.first, time.front()), std::max(known.last, time.back())};
    }
    return span;
}

}  // namespace ember
