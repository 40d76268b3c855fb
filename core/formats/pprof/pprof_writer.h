#pragma once

#include "core/base/progress.h"
#include "core/query/profile.h"

class QIODevice;

namespace ember {

// Writes a gzipped profile of the filter's event, with a sample for each thread, set of labels and stack of lines. To
// its own labels it adds `host`, `process`, `pid`, `thread`, `tid` and `source`, as far as those are known. Returns how
// many rows passed the filter.
std::size_t writePprof(const Profile& profile, Measure measure, QIODevice& out, Progress* progress = nullptr);

}  // namespace ember
