// Reads what `perf stat` printed, in any form, version and locale, and our own JSON export of it.
#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"
#include "core/features/counters/counts.h"

namespace ember {

// At least one run; each has the warnings of lines that could not be read. Throws an Error.
std::vector<Counts> readCounts(const QString& text);
// `-` is standard input.
std::vector<Counts> openCounts(const Path& path, const Progress& progress);

// Whether a file is for `openCounts`, and is not a profile. It reads only the two ends of a regular file.
bool looksLikeCounts(const Path& path);

}  // namespace ember
