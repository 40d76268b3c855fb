#pragma once

#include "core/ingest/schedule/marks.h"

namespace ember {

// One thread's state intervals within `span`, from its marks. Where two marks contradict each other, a record is
// missing, and the time between them is Unknown.
std::vector<Spell> spellsOf(std::span<const SchedMark> marks, std::span<const Loss> losses, TimeSpan span);

// Marks the time in the pauses as Unknown. Only a wait that spans a whole pause keeps its length.
std::vector<Spell> withoutPauses(std::vector<Spell> spells, std::span<const TimeSpan> pauses);

}  // namespace ember
