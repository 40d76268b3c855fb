#pragma once

#include "core/query/document.h"

namespace ember {

// Functions are matched across rebuilds, renamed programs, moved lines and the suffixes of compilers' clones.
AlignedPair alignRecordings(const Recording& before, const Recording& after);

}  // namespace ember
