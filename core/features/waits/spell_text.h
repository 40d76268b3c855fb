// One spell and its wakers in words, for window and command line. All are printable.
#pragma once

#include "core/base/progress.h"
#include "core/features/waits/thread_waits.h"
#include "core/table/tables.h"

namespace ember {

QString spellStateName(ThreadState state);                           // `Sleeping`
QString spellTitle(const Spell& spell);                              // `Sleeping: 12.3 ms`
QString spellWhereabouts(const Recording& recording, SpellId id);    // `worker (4021) · 1.200–1.212 s`
QString explainSpell(const Schedule& schedule, const Spell& spell);  // what its state means, and what is uncertain
QString describeWakeup(const Recording& recording, SpellId id);      // empty for a spell that has none
QString whyChainEnds(const Recording& recording, SpellId id);        // of one without a `waitBehind`; may be empty

// What a frame at the end of a stack says of the thread; empty for a real function.
QString explainStateFrame(const Recording& recording, FunctionId function);

// The spell and the waits behind it, each with its stack and its waker's.
QString wakerChainText(const Recording& recording, SpellId id, Progress& progress);
DataTable wakerChainData(const Recording& recording, SpellId id, Progress& progress);

}  // namespace ember
