// The catalogue in words, shared by window and terminal.
#pragma once

#include "core/base/diagnostic.h"
#include "core/features/events/spec_meaning.h"
#include "core/table/tables.h"

#include <span>

namespace ember {

QString titleOf(Category category);

// Why an event cannot be used, with the command that changes that, if there is one.
Diagnostic describeLack(Lack lack, const QString& event = {});

// One part of what there is to say of an event.
struct Passage {
    enum class Kind : std::uint8_t { Prose, Code, Warning };

    QString heading;  // may be empty
    QString text;
    Kind kind = Kind::Prose;
};

std::vector<Passage> passagesOf(const EventInfo& event);
std::vector<Passage> passagesOf(const SpecMeaning& meaning);
// For a list: the first sentence, and nothing where only the group is described.
QString briefOf(const EventInfo& event);

// Our description of an event as a recording names it, with modifiers and terms; empty if we have none.
QString describeRecordedEvent(const std::string& name);

DataTable eventTable(std::span<const EventInfo* const> events);

}  // namespace ember
