#pragma once

#include "core/model/recording.h"

namespace ember {

// Two recordings with the same modules, functions and stacks, so that one call tree and one filter serve both.
// The threads of `before` bear the ids and names of their counterparts. Each keeps the ids of its events.
struct AlignedPair {
    Recording before;
    Recording after;
};

// Functions are matched across rebuilds, renamed programs, moved lines and the suffixes of compilers' clones.
AlignedPair alignRecordings(const Recording& before, const Recording& after);

}  // namespace ember
