#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"
#include "core/symbols/debuginfod.h"
#include "core/symbols/symbol_search.h"

namespace ember {

// What is known of where and when a recording was made. The texts are empty where it does not say.
struct RecordingSite {
    std::string host;
    std::string kernelRelease;
    Path folder;                    // that holds the recording now
    std::optional<FileStamp> file;  // the recording's own
    Nanoseconds startTime = 0;      // by its machine's wall clock; 0 if unknown

    static RecordingSite of(const Path& recording);

    // In our cache, for files that belong to this recording and its copies alone. Empty without a start time.
    Path keptFolder() const;
    bool isThisHost() const;
    bool ranThisKernel() const;
    // Either difference alone proves little: containers have names of their own, and kernels get upgraded.
    bool isAnotherMachine() const;
};

// Where the files of one build id are kept that were fetched from another machine, laid out as in perf's cache.
Path fetchedFolderOf(const std::string& buildId);

// perf's own cache of builds.
Path perfCacheFolder();

// A candidate for what a JIT compiler wrote: a perf map or a jitdump file.
struct JitFile {
    enum class Place : std::uint8_t { Given, Original, BesideRecording };  // the first includes what we have kept

    Path path;
    Place place{};
};

// The places where a recorded file, or its debug information, may be. Each list is best first, and unchecked.
class SearchPaths {
public:
    SearchPaths(SymbolSearch search, RecordingSite site, Progress& progress)
        : m_search(std::move(search)), m_site(std::move(site)), m_progress(&progress) {}

    const SymbolSearch& search() const { return m_search; }
    const RecordingSite& site() const { return m_site; }
    const Progress& progress() const { return *m_progress; }

    // Below the sysroot, and by name in the symbol folders.
    std::vector<Path> given(const Path& recorded) const;
    // In perf's cache, `perf archive` trees, and the build-id folders of distributions.
    std::vector<Path> byBuildId(const std::string& buildId) const;
    // One of the files that perf's cache keeps for a build id.
    std::vector<Path> inPerfCache(const std::string& buildId, const Path& name) const;
    // For the name in the .gnu_debuglink of the file that was recorded as `recorded` and found at `found`.
    std::vector<Path> byDebugLink(const Path& name, const Path& recorded, const Path& found) const;
    std::vector<JitFile> ofJitFile(const Path& recorded, Pid pid) const;
    // Downloads it, if the user allows that.
    std::vector<Path> fromDebuginfod(Artifact artifact, const std::string& buildId) const;

private:
    std::vector<Path> buildIdEntries(const std::string& buildId) const;

    SymbolSearch m_search;
    RecordingSite m_site;
    Progress* m_progress;
};

}  // namespace ember
