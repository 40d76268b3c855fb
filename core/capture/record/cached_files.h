// Caches the files that a recording needs, since binaries get rebuilt, machines rebooted, and pids reused.
#pragma once

#include "core/ingest/ingest.h"

namespace ember {

// Writes a cache file that only its owner can read. Throws an Error.
void storeInCache(const Path& path, std::string_view content, const Progress& progress);

// Puts a build into perf's cache, where perf finds it too. `name` is `elf`, `debug` or `vdso`. Throws an Error.
void addToPerfCache(const ElfFile& file, std::string_view recordedPath, const char* name, const Progress& progress);

// Each recording gets its own copy, which shares disk space with an identical earlier one. Throws an Error.
void cacheKallsyms(std::string_view text, const Survey& survey, const Progress& progress);

// After a local recording, does what perf skips with `--buildid-mmap`: caches the sampled files and lists their build
// ids. A file that cannot be cached is still found while it stays where it is.
void cacheLocalFiles(const Path& recording, Progress& progress);

}  // namespace ember
