#pragma once

#include "core/base/file.h"

#include <map>

namespace ember {

using BuildIdsByPath = std::map<std::string, std::string>;

// Gives a finished perf.data file the table that `--buildid-mmap` leaves out. Only there does the vdso get its id.
// It leaves alone a stream, an unfinished file, and one that has the table. Throws an Error.
void addBuildIdTable(const Path& recording, const BuildIdsByPath& ids);

// Rewrites a stream with these ahead of its mappings. Throws an Error.
void insertBuildIdRecords(const Path& recording, const BuildIdsByPath& ids);

}  // namespace ember
