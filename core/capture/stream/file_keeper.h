#pragma once

#include "core/capture/cache/cached_files.h"
#include "core/capture/cache/jit_file_keeper.h"

#include <deque>

namespace ember {

// Keeps this machine's files that a running recording will need, while they can still be had: a program may be deleted
// a moment after it has started, and a container's files go with its last process.
class FileKeeper {
public:
    // Without `recording`, there is no file yet. Without `usesCache`, it only adds build ids.
    FileKeeper(KernelAccess& kernel, Path recording, bool usesCache, RuntimePlan runtimes, Progress& progress);

    JitFileKeeper& jitFiles() { return m_jitFiles; }

    // Writes the build id into an MMAP2 record that lacks it, and holds on to a file that may vanish.
    void inspect(Record& record);
    // At a module's first hit.
    void keep(const ModuleInfo& info, const SampleSource& source);
    // About once a second.
    void poll();
    // Before modules are retired.
    void keepAll(const Survey& survey);
    // At the end, or for a snapshot.
    BuildIdsByPath complete(const Survey& survey);

private:
    using Clock = std::chrono::steady_clock;

    struct HeldBuild {
        std::unique_ptr<ElfFile> binary;
        std::unique_ptr<ElfFile> debug;  // of its container
    };

    // Of a file without a build id.
    struct Version {
        WallTime changed;
        std::string hash;
    };

    std::string buildIdOf(const MmapRecord& mmap);
    void holdWithoutId(const MmapRecord& mmap, std::unique_ptr<ElfFile> file);
    void keepWithoutId(const ModuleInfo& info);
    Path ownFolder() const;

    KernelAccess& m_kernel;
    Path m_recording;
    bool m_usesCache;
    Progress& m_progress;
    std::optional<LocalCacher> m_cacher;            // from the first hit on
    HashMap<std::string, std::string> m_buildIds;   // by path, and recorded id or inode
    std::map<std::string, HeldBuild> m_heldBuilds;  // by id, or else by the name of their copy
    HashMap<std::string, Version> m_versions;       // by that name
    JitFileKeeper m_jitFiles;
    std::deque<std::pair<Clock::time_point, ModuleInfo>> m_deferred;
};

}  // namespace ember
