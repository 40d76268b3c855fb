#pragma once

#include "app/cli/table_format.h"
#include "core/capture/plan/preflight.h"

namespace ember {

// Prints every check, passed or not, as the command's result.
void printChecks(const std::vector<Diagnostic>& checks, TableFormat format);

// Runs the checks, and warns of what limits the recording. Throws an Error if anything prevents it.
Preflight passPreflight(const RecordSettings& settings);

// Warns that the file will contain stack memory, if the plan copies stacks.
void printNoteOnStackCopies(const RecordPlan& plan);

}  // namespace ember
