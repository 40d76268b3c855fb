// The health of inputs that other tools have unwound and named.
#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// End the names of the two events that a column with negative values becomes.
constexpr std::string_view increaseSuffix = "-increase";
constexpr std::string_view decreaseSuffix = "-decrease";

bool isImported(const Recording& recording, const Event& event);
bool isHalfOfADifference(const Event& event);
bool hasCallers(const Recording& recording, const Event& event);

// Nothing where there is no telling: only perf's samples of native code are known to start at a thread's entry, and
// other stacks are broken only where they say so.
std::optional<Examination> examineImportedStacks(const Recording& recording, const Event& event);
// Without modules, a frame has no name if it is an address or a single word in brackets.
Examination examineImportedNames(const Recording& recording, const Event& event);

}  // namespace ember
