#pragma once

#include "app/options/syntax.h"
#include "core/model/field_choice.h"

namespace ember {

// The options that weigh and group a tracepoint's samples by its fields.
std::vector<Option> fieldOptions(FieldChoice& choice);

// The event that `choice` derived from `source`, or else from the first tracepoint with those fields. Throws a
// UsageError that lists the available fields.
EventId pickFieldEvent(const Recording& recording, FieldChoice choice, std::optional<EventId> source);

}  // namespace ember
