#pragma once

#include "core/analysis/filter.h"

namespace ember {

struct Warning {
    std::string code;  // for scripts: `no-stacks`
    QString message;
};

// What the user should know before trusting the event's numbers.
std::vector<Warning> warningsFor(const Recording& recording, EventId event);

// Prints those, and one more if the filter leaves no samples.
void printWarnings(const Recording& recording, const Filter& filter, bool isSelectionEmpty);

}  // namespace ember
