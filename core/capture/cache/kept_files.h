// The cache of what recordings need later: builds by their id, and for each run its kernel's symbols, vdso and JIT
// maps. Each run has a manifest that lists its builds and its recording's paths. A run is *kept* while one of those
// files is still there. Only what no kept run needs is ever dropped unasked.
#pragma once

#include "core/base/diagnostic.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/search_paths.h"

namespace ember {

// Writes a cache file that only its owner can read. Throws an Error.
void storeInCache(const Path& path, std::string_view content, const Progress& progress);
// A hard link, which replaces what is there. False if there can be none.
bool linkInCache(const Path& from, const Path& to);

// Creates it if need be.
Path folderForBuild(const std::string& buildId);
// Puts a file of that folder into perf's own cache too, where `perf report` and `perf archive` look.
void shareWithPerf(const std::string& buildId, std::string_view recordedPath, const char* name);
// Does both, unless either cache has it. `name` is `elf`, `debug` or `vdso`. Throws an Error.
void keepBuild(const ElfFile& file, std::string_view recordedPath, const char* name, const Progress& progress);
// For a file without a build id, which is kept under this as if it were one.
std::string contentHashOf(const ElfFile& file);
// Links `path` to the one copy that all recordings share, unless the file has lost that hash. Throws an Error.
void keepByContent(const ElfFile& file, const std::string& hash, const Path& path, const Progress& progress);

// While it is open, its run counts as kept. It does nothing if the cache cannot be written.
class RunManifest {
public:
    explicit RunManifest(const RecordingSite& site);

    void addBuild(const std::string& buildId) const;
    void addRecording(const Path& path) const;

private:
    void add(const std::string& entry) const;

    File m_file;
};

// For a recording that is saved under a further name, or as a part of that file.
void noteRecording(const Path& recording, const Path& savedAs);

struct CacheUsage {
    std::uint64_t bytes = 0;
    std::uint64_t neededBytes = 0;  // by kept runs
    int keptRuns = 0;
};

enum class CacheClearing : std::uint8_t {
    ToLimit,   // what no kept run needs, oldest first, as far as is necessary
    Unneeded,  // all of that
    All,       // only the user may ask for this; a recording that is under way keeps its files
};

constexpr std::uint64_t defaultCacheLimit = std::uint64_t{4} << 30U;
std::uint64_t storedCacheLimit();  // in bytes
void storeCacheLimit(std::uint64_t bytes);

CacheUsage measureCache();
QString describeCache(const CacheUsage& usage);
CacheUsage clearCache(CacheClearing extent);  // returns what is left
// After a recording. It is quick unless the cache has grown. Warns if kept runs alone exceed the limit.
std::optional<Diagnostic> keepCacheWithinLimit();

}  // namespace ember
