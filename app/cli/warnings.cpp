#include "app/cli/warnings.h"

#include "app/cli/terminal.h"
#include "core/present/diagnosis.h"
#include "core/present/sample_text.h"

namespace ember {

void printWarnings(const Recording& recording, const Filter& filter, bool isSelectionEmpty) {
    const Health health = assessHealth(recording, filter.event);
    for (const Problem& problem : health.problems)
        printWarning(diagnose(recording, health, problem).message());
    if (const QString note = unweighedNote(recording, filter.event); !note.isEmpty())
        printWarning(note);
    if (isSelectionEmpty && recording.events()[filter.event].samples.size() > 0)
        printWarning(Tr::tr("No sample passes the filter. “report --by thread” lists the processes and threads."));
}

}  // namespace ember
