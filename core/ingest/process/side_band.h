#pragma once

#include "core/ingest/process/data_mappings.h"
#include "core/ingest/process/device_symbols.h"
#include "core/ingest/process/user_mappings.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/kernel/kernel_symbols.h"

namespace ember {

// Interprets side-band records. They arrive out of time order, so each is queued until no earlier one can follow.
class SideBand {
public:
    SideBand(const Metadata& metadata, ModuleRegistry& modules, ProcessTracker& processes)
        : m_metadata(metadata), m_modules(modules), m_processes(processes), m_user(metadata, modules, processes) {}

    // Adds the changes to `mappings` too, if the events have data addresses.
    void trackDataIn(DataMappings& mappings) { m_data = &mappings; }

    // `now` stands in for the time of a record that has none.
    void read(const Record& record, Nanoseconds now, const SearchPaths& paths);
    void readScript(const Record& record);
    void noteLatestSample(Nanoseconds time);
    void applyUpTo(Nanoseconds time, const SearchPaths& paths);
    Nanoseconds lastTime() const { return m_lastTime; }
    // Reads what running programs have appended to their jitdump files.
    void rereadJitDumps(const SearchPaths& paths);
    // Updates the modules from the records so far: the kernel's build id, and the lifetime of each perf map's process.
    void describeModules(const SearchPaths& paths);
    // See ProcessTracker::retire.
    void retire(Nanoseconds until, Compaction<ThreadId>& threads);

    KernelInfo kernelInfo() const;
    Anomalies anomalies() const;

private:
    using Change = std::function<void(const RecordingClock& clock, const SearchPaths& paths)>;

    struct MappedDump {
        Nanoseconds time = 0;  // of its mapping
        JitDump dump;
        AddressSpace used;  // only without times
    };

    bool tracksData() const;
    void restartData(Nanoseconds time, Pid pid, std::optional<Pid> parent);
    void readMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths);
    void readKernelMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths);
    void findJitDump(LoadingModule& module, MappedDump& mapped, const SearchPaths& paths);
    void readJitDump(LoadingModule& module, MappedDump& mapped, const SearchPaths& paths);
    void readTimedPerfMap(Pid pid, Nanoseconds time, const SearchPaths& paths);
    void placeJitCode(Nanoseconds time, Pid pid, const Mapping& mapping);
    void readKernelSymbol(KernelSymbolRecord symbol, Nanoseconds time);
    // For a change that needs neither clock nor paths.
    void schedule(Nanoseconds time, std::function<void()> change);

    const Metadata& m_metadata;
    ModuleRegistry& m_modules;
    ProcessTracker& m_processes;
    UserMappings m_user;
    DataMappings* m_data = nullptr;
    DeviceSymbols m_device{m_metadata, m_modules};
    SeenTimes m_seen;
    Nanoseconds m_lastTime = 0;  // of any record
    std::map<ModuleId, MappedDump> m_jitDumps;
    std::multimap<Nanoseconds, Change> m_changes;  // those of equal time stay in file order

    KernelInfo m_kernel;
    Anomalies m_anomalies;
    // perf reports lost samples twice: as they are lost, and as totals at the end.
    std::uint64_t m_lostAsItHappened = 0;
    std::uint64_t m_lostByTotals = 0;
};

}  // namespace ember
