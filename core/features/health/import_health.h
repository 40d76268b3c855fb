// The health of inputs that other tools have unwound and symbolized.
#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// The suffixes of the two events that a column with negative values is split into.
constexpr std::string_view increaseSuffix = "-increase";
constexpr std::string_view decreaseSuffix = "-decrease";

bool isImported(const Recording& recording, const Event& event);
bool isHalfOfADifference(const Event& event);
bool hasCallers(const Recording& recording, const Event& event);

// Nothing if it cannot be judged: only perf's samples of native code are known to start at a thread's entry point.
// Other stacks count as broken only if a frame says so.
std::optional<Examination> examineImportedStacks(const Recording& recording, const Event& event);
// Without modules, a frame counts as unsymbolized if it is an address or a single word in brackets.
Examination examineImportedNames(const Recording& recording, const Event& event);

}  // namespace ember
