#pragma once

#include "core/model/recording.h"

namespace ember {

// What an event measures, whatever its spelling and however often it was sampled.
struct Measurand {
    std::string name;   // `cycles` for `cpu-cycles/freq=999/u`; both clocks are `cpu-clock`
    std::string scope;  // of the letters `u` and `k`, the one that it is limited to
    Unit unit{};

    bool operator==(const Measurand&) const = default;
};

Measurand measurandOf(const Event& event);

// The event of `before` that can be compared with `event`. Throws an Error that says why there is none.
EventId counterpartOf(const Event& event, const Recording& before);

// Writes its weights with more decimals. Throws an Error if they become too large.
void rescale(Event& event, std::uint8_t decimals);

}  // namespace ember
