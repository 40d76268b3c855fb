#pragma once

#include "core/capture/jvm/jvm_session.h"
#include "core/capture/plan/runtime_plan.h"
#include "core/symbols/jit/perf_map.h"

#include <map>

namespace ember {

// Keeps the perf maps and jitdump files of a running recording in its cache folder: a container's go with its last
// process, and those that only our preparation caused must not stay where they were written.
class JitFileKeeper {
public:
    // Asks the attached processes for their symbols. Without `usesCache`, their files stay where they are.
    JitFileKeeper(RuntimePlan plan, bool usesCache);
    ~JitFileKeeper();  // finishes
    Q_DISABLE_COPY_MOVE(JitFileKeeper)

    void setSite(const RecordingSite& site) { m_cacheFolder = m_usesCache ? site.ownCacheFolder() : Path(); }
    // Whether every process that generates code should be noted, and not only those that were sampled.
    bool watchesAll() const { return !m_plan.parts.empty(); }
    void noteProcess(Pid pid);
    void noteDump(Pid pid, const Path& path);
    // For a process that has loaded a JVM. Waits until that has described its code, and returns the path of a jitdump
    // file that it does not map, if there is one.
    Path noteJvm(Pid pid);
    // Why some processes' code will lack names.
    const std::vector<Diagnostic>& problems() const { return m_problems; }

    // Clears the working directories, and notes how the maps grow. Call it often.
    void tidy();
    // Keeps the files of the processes that have ended.
    void poll();
    // For a snapshot.
    void keepAll();
    // After the last sample.
    void finish();

private:
    // A runtime may write a file only as it exits, so its folder is held too.
    struct HeldFile {
        Path recorded;
        File folder{-1};  // in the process's own file system
        Path name;
        std::optional<File> file;
        MapGrowth growth;  // only of a perf map

        void reopen();
        void remove() const;
    };

    struct Process {
        Pid innerPid = 0;
        HeldFile map;
        HeldFile dump;
        File workingFolder{-1};
        const RuntimePlan::Part* cause = nullptr;  // of its files, once it is known
        const Runtime* attached = nullptr;         // if that has caused them
        std::unique_ptr<JvmSession> jvm;
        std::uint64_t examinedSize = 0;
        bool isDumpTaken = false;
        std::filesystem::file_time_type tidiedAt;  // the working directory's mtime
    };

    Process& processOf(Pid pid);
    void examine(Process& process) const;
    bool isOurs(const Process& process, const HeldFile& held) const;
    void takeDump(Process& process) const;
    void removeByproducts(const Process& process, const Path& folder) const;
    bool keep(const Process& process, const HeldFile& held) const;
    void release(Process& process) const;

    RuntimePlan m_plan;
    bool m_usesCache;
    Path m_cacheFolder;
    WallTime m_start = std::chrono::system_clock::now();
    std::map<Pid, Process> m_processes;
    std::vector<Diagnostic> m_problems;
};

}  // namespace ember
