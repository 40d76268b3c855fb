// Keeping the files that a recording needs, since builds are replaced, machines restarted, and pids used again.
#pragma once

#include "core/ingest/ingest.h"

namespace ember {

// Writes a file of one of the caches, for its owner alone. Throws an Error.
void storeInCache(const Path& path, std::string_view content, const Progress& progress);

// Puts a build into perf's cache, where perf finds it too. `name` is `elf`, `debug` or `vdso`. Throws an Error.
void keepInPerfCache(const ElfFile& file, std::string_view recordedPath, const char* name, const Progress& progress);

// Each recording gets its own, which shares its room on the disk with an equal one before it. Throws an Error.
void keepKallsyms(std::string_view text, const Survey& survey, const Progress& progress);

// After a recording on this machine, does what perf leaves undone with `--buildid-mmap`: it keeps the files that were
// hit and lists their build ids. What cannot be kept is still found for as long as it stays where it is.
void keepLocalFiles(const Path& recording, Progress& progress);

}  // namespace ember
