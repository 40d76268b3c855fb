#include "app/cli/warnings.h"

#include "app/cli/terminal.h"
#include "core/features/health/diagnosis.h"
#include "core/features/samples/sample_text.h"

namespace ember {

namespace {

void warnOfAbsentSources(const Recording& recording, EventId event) {
    Table<SourceId, bool> hasSamples(recording.sources().size());
    if (hasSamples.empty())
        return;
    for (const ThreadId thread : recording.events()[event].samples.thread)
        hasSamples[recording.threads()[thread].source] = true;
    if (const auto absent = std::count(hasSamples.begin(), hasSamples.end(), false); absent > 0)
        printWarning(
            Tr::tr("%Ln of the sources have no samples of this event. “info” lists the events.", nullptr, int(absent)));
}

}  // namespace

void printWarnings(const Recording& recording, const Filter& filter, bool isSelectionEmpty) {
    printWarnings(recording, assessHealth(recording, filter.event), isSelectionEmpty);
}

void printWarnings(const Recording& recording, const Health& health, bool isSelectionEmpty) {
    warnOfAbsentSources(recording, health.event);
    for (const Problem& problem : health.problems)
        printWarning(diagnose(recording, health, problem).message());
    if (const QString note = unweighedNote(recording, health.event); !note.isEmpty())
        printWarning(note);
    if (isSelectionEmpty && recording.events()[health.event].samples.size() > 0)
        printWarning(Tr::tr("No sample passes the filter. “report --by thread” lists the processes and threads."));
}

}  // namespace ember
