#pragma once

#include "core/model/recording.h"

#include <QString>

namespace ember {

// An event in words: "CPU time" for `cpu-clock/freq=999/u`. One that we have no words for keeps its name.
QString eventTitle(const Event& event);

// The same, followed by the recorded name where another event has the same words, as `cycles:u` and `cycles:k` do.
QString eventTitle(const Recording& recording, EventId event);

// The events that a user may mean by `word`: a recorded name, else an index, else a name without its modifiers.
std::vector<EventId> eventsNamed(const Recording& recording, const std::string& word);

// `amount`, which is `weight` written out, with the noun that the event's weights count: `3.4 M cycles`.
QString withNoun(const Event& event, Weight weight, const QString& amount);

// `CPU time: 6.03 s in 24,113 samples`
QString summarize(const Recording& recording, EventId event, Weight weight, std::uint64_t samples);

}  // namespace ember
