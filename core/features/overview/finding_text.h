#pragma once

#include "core/features/overview/findings.h"
#include "core/table/tables.h"

namespace ember {

// One plain sentence, with its figure. `all` is the whole cost.
QString sentenceOf(const Recording& recording, const Finding& finding, Weight all);
// A line for each, for a terminal.
QString findingText(const Profile& profile, std::span<const Finding> findings);

DataTable findingData(const Recording& recording, EventId event, std::span<const Finding> findings, Weight all);

}  // namespace ember
