// Caches the files that a recording needs, since binaries get rebuilt, machines rebooted, and pids reused.
#pragma once

#include "core/capture/cache/build_id_table.h"
#include "core/capture/cache/jit_file_keeper.h"
#include "core/capture/cache/kept_files.h"
#include "core/ingest/ingest.h"
#include "core/rings/kernel_access.h"

namespace ember {

// Keeps this machine's files of one recording. A file that cannot be cached is still found while it stays where it is.
class LocalCacher {
public:
    // `survey` needs no modules. The other arguments must outlive the cacher.
    LocalCacher(Survey survey, KernelAccess& kernel, Progress& progress);

    const SearchPaths& paths() const { return m_paths; }
    const RunManifest& manifest() const { return m_manifest; }

    void keep(const ModuleInfo& info);
    void keepAll(const Survey& survey);
    // Of the paths that had one build.
    BuildIdsByPath buildIds() const;

private:
    std::string keepFiles(const ModuleInfo& info);
    void readKernelSymbols(bool mayReuse);
    void renewKernelSymbols(std::pair<ModuleOffset, ModuleOffset> hits);
    void keepPerfMap(const ModuleInfo& info) const;

    Survey m_survey;
    SearchPaths m_paths;
    KernelAccess& m_kernel;
    Progress& m_progress;
    RunManifest m_manifest;
    BuildIdsByPath m_ids;
    bool m_hasKallsyms = false;
    std::optional<std::string> m_boundsOfReusedKallsyms;  // has the lines of `_stext` and `_etext`
};

// Each recording gets its own copy, which shares disk space with an identical earlier one. Throws an Error.
void cacheKallsyms(std::string_view text, const Survey& survey, const Progress& progress);

// For a file that perf wrote, does what perf skips with `--buildid-mmap`: caches the sampled files and lists their
// build ids.
void cacheLocalFiles(const Path& recording, JitFileKeeper& jitFiles, Progress& progress);

}  // namespace ember
