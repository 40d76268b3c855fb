#pragma once

#include "core/base/file.h"

#include <map>

namespace ember {

using BuildIdsByPath = std::map<std::string, std::string>;

// Adds to a finished perf.data the build id table that `--buildid-mmap` omits, which alone has the vdso's id. It does
// nothing to a stream, an unfinished file, or one that has the table. Throws an Error.
void addBuildIdTable(const Path& recording, const BuildIdsByPath& ids);

// Makes an ordinary perf.data of a stream that ends with a whole record, in place, and gives it that table. It does
// nothing to anything else. If it throws an Error, the stream is unchanged.
void sealStream(const Path& recording, const BuildIdsByPath& ids);
// The first bytes of such a stream, padded so that the file's longer header overwrites no record.
std::string withRoomForSeal(std::string_view start);

// Rewrites a stream with build id records before its mappings. Throws an Error.
void insertBuildIdRecords(const Path& recording, const BuildIdsByPath& ids);

}  // namespace ember
