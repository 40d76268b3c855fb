#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/ingest/process/recording_clock.h"
#include "core/perfdata/side_records.h"

namespace ember {

// Resolves a mapped file to a module. A module is a build, identified by its build id, or else by its inode and by
// whether it was mapped before its last write. One path can therefore be several modules.
class BuildResolver {
public:
    BuildResolver(const Metadata& metadata, ModuleRegistry& modules) : m_metadata(metadata), m_modules(modules) {}

    LoadingModule& moduleOf(const MmapRecord& mmap, Nanoseconds time, FirstMapping mapping, const RecordingClock& clock,
                            const SearchPaths& paths);
    // In a pipe, a build id can follow the mapping.
    void learnBuildId(const std::string& path, const std::string& buildId);
    // Call after the registry has retired modules. From then on, a file may be replaced at any time.
    void forgetRetired();

private:
    struct MappedInode {
        Inode inode;
        ModuleOffset offset{};  // of its first mapping
        std::uint64_t length = 0;
    };

    struct AtPath {
        std::optional<FileStamp> stamp;  // of the file now at that path
        bool isStampOld = false;
        std::optional<std::string> buildIdNow;
        std::vector<MappedInode> inodes;
        std::map<std::pair<std::string, std::size_t>, LoadingModule*> byId;  // see `withId`
        std::map<std::pair<std::size_t, FileMatch>, LoadingModule*> byInode;

        std::size_t indexOf(const FirstMapping& mapping);
        const std::string& buildIdOf(const std::string& path);
    };

    LoadingModule* withListedId(const std::string& path, const std::string& buildId, FirstMapping mapping,
                                const RecordingClock& clock, const SearchPaths& paths);
    LoadingModule& withId(Module module, const FirstMapping& mapping, const SearchPaths& paths,
                          std::size_t variant = 0);

    const Metadata& m_metadata;
    ModuleRegistry& m_modules;
    std::map<std::string, AtPath> m_paths;
    std::map<std::pair<std::string, std::string>, LoadingModule*> m_builds;  // by build id and file name
    bool m_hasMappedIds = false;
};

}  // namespace ember
