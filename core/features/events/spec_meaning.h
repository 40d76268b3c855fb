#pragma once

#include "core/features/events/catalogue.h"
#include "core/features/events/event_spec.h"

namespace ember {

// What an event that a user typed means on a machine.
struct SpecMeaning {
    EventSpec spec;
    QStringList sentences;             // explain a raw code, a breakpoint, terms and modifiers
    const EventInfo* known = nullptr;  // the catalogue's entry of that name or code
    Unavailability unavailability = Unavailability::None;
};

// Explains each event of a list. Throws a SpecError for one that is invalid on any machine of this kind.
std::vector<SpecMeaning> explainEvents(const QString& text, const Catalogue& catalogue);

}  // namespace ember
