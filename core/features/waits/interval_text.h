// Printable text for a state interval and its wakers, shared by the GUI and the CLI.
#pragma once

#include "core/base/progress.h"
#include "core/features/waits/thread_waits.h"
#include "core/table/tables.h"

namespace ember {

QString intervalStateName(ThreadState state);                                      // `Sleeping`
QString intervalTitle(const StateInterval& interval);                              // `Sleeping: 12.3 ms`
QString intervalSubtitle(const Recording& recording, IntervalId id);               // `worker (4021) · 1.200–1.212 s`
QString explainInterval(const Schedule& schedule, const StateInterval& interval);  // its state, and any uncertainty
QString describeWakeup(const Recording& recording, IntervalId id);                 // empty if it has no wake-up
QString whyChainEnds(const Recording& recording, IntervalId id);  // if there is no `wakerWaitOf`; may be empty

// Explains a thread state frame; empty for a real function.
QString explainStateFrame(const Recording& recording, FunctionId function);

// The interval and its chain of wakers' waits, each with its own stack and its waker's.
QString wakerChainText(const Recording& recording, IntervalId id, Progress& progress);
DataTable wakerChainData(const Recording& recording, IntervalId id, Progress& progress);

}  // namespace ember
