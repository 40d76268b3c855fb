// Going down the top-down tree one run at a time, to limit multiplexing.
#pragma once

#include "core/capture/stat/count_settings.h"
#include "core/capture/stat/counting_machine.h"
#include "core/features/counters/counts.h"

namespace ember {

// The node on the bottleneck's path whose children are not known yet, and can be counted. Null if there is none.
const TopDownNode* nextToDrill(const Counts& counts, const CountingMachine& machine);

// Why the run cannot be repeated for the node's children; empty if it can.
QString obstacleToDrilling(const TopDownNode& node, const CountSettings& settings, const CountingMachine& machine);

// The same run again, for nothing but that node's children.
CountSettings drillingInto(const TopDownNode& node, const CountSettings& settings);

// Adds the children's shares as metrics. Their counters, being from another run, are left out. False without shares.
bool addDrilled(Counts& base, const Counts& drilled, const TopDownNode& node);

// Settings that record the same target with the best available event for finding the node's cost in the code.
RecordSettings recordingToLocate(const TopDownNode& node, const QStringList& families, const CountSettings& settings,
                                 const Progress& progress);

}  // namespace ember
