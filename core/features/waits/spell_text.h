// Printable text for a state interval and its wakers, shared by the GUI and the CLI.
#pragma once

#include "core/base/progress.h"
#include "core/features/waits/thread_waits.h"
#include "core/table/tables.h"

namespace ember {

QString spellStateName(ThreadState state);                           // `Sleeping`
QString spellTitle(const Spell& spell);                              // `Sleeping: 12.3 ms`
QString spellWhereabouts(const Recording& recording, SpellId id);    // `worker (4021) · 1.200–1.212 s`
QString explainSpell(const Schedule& schedule, const Spell& spell);  // its state, and any uncertainty
QString describeWakeup(const Recording& recording, SpellId id);      // empty if it has no wake-up
QString whyChainEnds(const Recording& recording, SpellId id);        // if there is no `wakerWaitOf`; may be empty

// Explains a thread state frame; empty for a real function.
QString explainStateFrame(const Recording& recording, FunctionId function);

// The interval and its chain of wakers' waits, each with its own stack and its waker's.
QString wakerChainText(const Recording& recording, SpellId id, Progress& progress);
DataTable wakerChainData(const Recording& recording, SpellId id, Progress& progress);

}  // namespace ember
