#pragma once

#include "core/binary/kernel_symbols.h"
#include "core/load/module_registry.h"
#include "core/perfdata/metadata.h"
#include "core/perfdata/side_records.h"
#include "core/process/process_tracker.h"

namespace ember {

// Gives meaning to the records between the samples. They arrive out of time order, so each becomes a change
// that waits until no earlier one can follow.
class SideBand {
public:
    SideBand(const Metadata& metadata, ModuleRegistry& modules, ProcessTracker& processes)
        : m_metadata(metadata), m_modules(modules), m_processes(processes) {}

    // `now` stands in for the time of a record that has none.
    void read(const Record& record, Nanoseconds now, const SearchPaths& paths);
    void applyUpTo(Nanoseconds time);

    KernelClues kernelClues() const;
    Anomalies anomalies() const;

private:
    void readMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths);
    void readKernelMmap(const MmapRecord& mmap, Nanoseconds time);
    void readJitDump(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths);
    void readKernelSymbol(KernelSymbolRecord symbol, Nanoseconds time);
    void mapModule(Module module, const MmapRecord& mmap, ModuleOffset offset, Nanoseconds time);
    std::string buildIdOf(const MmapRecord& mmap, std::string_view listedAs) const;

    const Metadata& m_metadata;
    ModuleRegistry& m_modules;
    ProcessTracker& m_processes;
    std::multimap<Nanoseconds, std::function<void()>> m_changes;  // those of equal time stay in file order

    KernelClues m_kernel;
    Anomalies m_anomalies;
    // perf reports what a full buffer dropped twice: as it happens, and as totals at the end.
    std::uint64_t m_lostAsItHappened = 0;
    std::uint64_t m_lostByTotals = 0;
};

}  // namespace ember
