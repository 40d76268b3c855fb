#pragma once

#include "core/model/recording.h"

#include <QString>

namespace ember {

// An event's title: "CPU time" for `cpu-clock/freq=999/u`. An event that we have no title for keeps its name.
QString eventTitle(const Event& event);

// The same, followed by the recorded name if another event has the same title, as `cycles:u` and `cycles:k` do.
QString eventTitle(const Recording& recording, EventId event);

// The events that a user may mean by `word`: a recorded name, else an index, else a name without its modifiers.
std::vector<EventId> eventsNamed(const Recording& recording, const std::string& word);

// Appends the event's unit to `amount`, which is `weight` formatted: `3.4 M cycles`.
QString withNoun(const Event& event, Weight weight, const QString& amount);

// `CPU time: 6.03 s in 24,113 samples`
QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples);

}  // namespace ember
