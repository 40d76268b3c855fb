#pragma once

#include "core/ingest/process/build_resolver.h"
#include "core/ingest/process/moved_code.h"
#include "core/ingest/process/process_tracker.h"

namespace ember {

// Finds the module behind each mapping of a process. It is told of all changes in time order.
class UserMappings {
public:
    UserMappings(const Metadata& metadata, ModuleRegistry& modules, ProcessTracker& tracker)
        : m_metadata(metadata), m_modules(modules), m_tracker(tracker), m_builds(metadata, modules), m_moved(modules) {}

    void fork(Nanoseconds time, Pid parent, Pid child);
    void exec(Nanoseconds time, Pid pid);
    void exit(Pid pid);
    void map(Nanoseconds time, const MmapRecord& mmap, const RecordingClock& clock, const SearchPaths& paths);
    void learnBuildId(const std::string& path, const std::string& buildId) { m_builds.learnBuildId(path, buildId); }
    bool hasPerfMap(Pid pid) const { return m_processes.contains(pid) && m_processes.at(pid).perfMap; }
    // Records the lifetime of each process that may have written a perf map.
    void describePerfMaps(const RecordingClock& clock);
    // Forgets the processes that the tracker has retired, and retires the modules that nothing maps any more.
    void retire(ModuleMarks mapped);

private:
    struct Process {
        Nanoseconds start = 0;  // 0 if that was before the recording
        MappedFiles files;
        std::optional<Mapping> lastCopy;  // the latest mapping that could hold moved code
        std::optional<ModuleId> perfMap;
    };

    struct PerfMapOwner {
        Nanoseconds start = 0;
        Nanoseconds nextStart = 0;  // of the next process with the same pid
        bool hasEnded = false;
    };

    // Returns whether any code was moved.
    ModuleId generatedCodeOf(Pid pid);
    bool restoreMovedCode(Nanoseconds time, Pid pid, const Mapping& copy, const SearchPaths& paths);
    void noteFile(Nanoseconds time, Pid pid, const Mapping& mapping, const SearchPaths& paths);

    const Metadata& m_metadata;
    ModuleRegistry& m_modules;
    ProcessTracker& m_tracker;
    BuildResolver m_builds;
    MovedCode m_moved;
    std::map<Pid, Process> m_processes;
    std::map<ModuleId, PerfMapOwner> m_perfMaps;
};

}  // namespace ember
