#pragma once

#include "core/capture/cache/build_id_table.h"
#include "core/capture/host/host.h"
#include "core/ingest/ingest.h"

#include <set>

namespace ember {

// Caches the files needed to symbolize and annotate a remote recording: sampled binaries and their debug files by build
// id; kallsyms, the vdso and JIT files for this recording alone. Throws an Error if the host cannot be reached.
class RemoteFiles {
public:
    // JIT files also go into `folder`, unless that is empty.
    RemoteFiles(Host host, Path folder, const Progress& progress)
        : m_host(std::move(host)), m_folder(std::move(folder)), m_progress(progress) {}

    // Fetches a binary while its first sample is being unwound, since its unwind tables reveal callers in further ones.
    FirstHit onFirstHit();
    // Fetches the rest, if modules were hit since the last call. Returns the names of what could not be fetched.
    QStringList fetchNames(Survey survey);
    // The build ids that the records lacked, as a stream from a kernel before 5.12 does.
    BuildIdsByPath learnedIds(const std::string& architecture) const;

private:
    QByteArray ask(const char* command, std::string_view path) const;
    void store(const Path& path, const QByteArray& content) const;
    bool isRecordedBuild(const ElfFile& file, const ModuleInfo& info) const;
    // These two return the build id under which the file is cached, if any.
    std::string fetchBinary(const ModuleInfo& info);
    std::string fetchVdso(const FirstMapping& mapping, const RecordingSite& site) const;
    void fetchJitFile(const ModuleInfo& info, const RecordingSite& site) const;
    bool fetchKernelSymbols(Survey& survey);

    Host m_host;
    Path m_folder;
    const Progress& m_progress;
    std::mutex m_mutex;
    std::map<std::pair<std::string, std::string>, std::string> m_fetchedIds;  // by path, and inode or recorded id
    std::vector<ModuleInfo> m_identified;
    std::set<std::string> m_lackingPaths;
    bool m_hasNewHits = false;
    bool m_hasKallsyms = false;
};

// For a finished recording, which it reads once. Returns notes on what could not be fetched.
QStringList fetchRemoteFiles(const Host& host, const Path& recording, Progress& progress);

}  // namespace ember
