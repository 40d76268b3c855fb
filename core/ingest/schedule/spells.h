#pragma once

#include "core/ingest/schedule/marks.h"

namespace ember {

// One thread's life within `span`, from its marks. Wherever two marks do not fit together, something between them is
// missing, and that time is unknown.
std::vector<Spell> spellsOf(std::span<const SchedMark> marks, std::span<const Loss> losses, TimeSpan span);

// Makes the time in the pauses unknown. Only a wait that lasts through a whole pause keeps its length.
std::vector<Spell> withoutPauses(std::vector<Spell> spells, std::span<const TimeSpan> pauses);

}  // namespace ember
