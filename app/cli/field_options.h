#pragma once

#include "app/options/syntax.h"
#include "core/model/field_choice.h"

namespace ember {

// The options that weigh and group a tracepoint's samples by its fields.
std::vector<Option> fieldOptions(FieldChoice& choice);

// The event that the choice has derived from `source`, or else from the first tracepoint that has the fields.
// Throws a UsageError that lists the fields there are.
EventId pickFieldEvent(const Recording& recording, FieldChoice choice, std::optional<EventId> source);

}  // namespace ember
