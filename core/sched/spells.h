#pragma once

#include "core/sched/marks.h"

namespace ember {

// One thread's life within `span`, from its marks. Wherever two marks do not fit together, something between them is
// missing, and that time is unknown.
std::vector<Spell> spellsOf(std::span<const SchedMark> marks, std::span<const Loss> losses, TimeSpan span);

}  // namespace ember
