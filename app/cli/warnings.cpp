#include "app/cli/warnings.h"

#include "app/cli/terminal.h"

namespace ember {

std::vector<Warning> warningsFor(const Recording& recording, EventId event) {
    std::vector<Warning> warnings;
    if (recording.events()[event].stackKind == StackKind::None)
        warnings.push_back({"no-stacks", Tr::tr("The samples have no stacks. Record with “--call-graph dwarf”.")});
    return warnings;
}

void printWarnings(const Recording& recording, const Filter& filter, bool isSelectionEmpty) {
    for (const Warning& warning : warningsFor(recording, filter.event))
        printWarning(warning.message);
    if (isSelectionEmpty && recording.events()[filter.event].samples.size() > 0)
        printWarning(Tr::tr("No sample passes the filter. “report --by thread” lists the processes and threads."));
}

}  // namespace ember
