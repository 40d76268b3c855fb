#pragma once

#include "core/capture/plan/record_plan.h"

namespace ember {

// Gives a plan whose events, stacks and rate are chosen its `ownRequest`, or else says in `whyPerf` what stands in the
// way. `events` are spelt as they are to be named.
void planOwnRecorder(RecordPlan& plan, const QStringList& events, const RecordSettings& settings,
                     const PerfAccess& access);

// Why these settings need perf, whatever the machine; empty if they do not.
QString whyPerfIsNeeded(const RecordSettings& settings);

}  // namespace ember
