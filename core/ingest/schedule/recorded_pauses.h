#pragma once

#include "core/ingest/schedule/marks.h"
#include "core/perfdata/block_source.h"

namespace ember {

// Fills in the pauses that our recorder marked, or else notes whether perf could have been paused at all. A pause that
// also stopped context switch records is added to `losses`.
void addPauses(Origin& origin, std::vector<LostRange>& losses, BlockSource& blocks);

}  // namespace ember
