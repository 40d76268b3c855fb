#pragma once

#include "core/model/recording.h"

namespace ember {

// Identifies what an event measures, regardless of its spelling and sampling rate.
struct EventKey {
    std::string name;   // `cycles` for `cpu-cycles/freq=999/u`; both clocks are `cpu-clock`
    std::string scope;  // `u` or `k` if it is limited to that mode
    Unit unit{};

    bool operator==(const EventKey&) const = default;
};

EventKey eventKeyOf(const Event& event);
bool measureTheSame(const Event& a, const Event& b);

// The event of `before` that can be compared with `event`. Throws an Error that says why there is none.
EventId counterpartOf(const Event& event, const Recording& before);

// Our heap profile of a program that mapped nothing has no events for mappings. This adds them, empty, after the
// others.
Recording withMappingEvents(Recording recording);

// Rescales the event's weights to more decimals. Throws an Error on overflow.
void rescale(Event& event, std::uint8_t decimals);

}  // namespace ember
