#pragma once

#include "core/ingest/process/side_band.h"
#include "core/ingest/running_times.h"
#include "core/ingest/schedule/switch_log.h"
#include "core/perfdata/record_stream.h"

namespace ember {

// A sample, or the deferred rest of one, placed in its thread and among the code of its moment.
struct PlacedSample {
    const Record* record = nullptr;
    const EventAttr* attr = nullptr;
    EventId event{};
    Task task;
    ProcessAddress ip{};
    ThreadId thread{};
    Nanoseconds moment = 0;  // its time, or its place in the file where times cannot be compared
    const ProcessImage* user = nullptr;
    const ProcessImage* kernel = nullptr;
};

// All that a worker needs to decode a stretch of samples without waiting for any other.
struct SampleBlock {
    RecordBlock bytes;
    std::vector<PlacedSample> samples;
    Nanoseconds lastMoment = 0;
    std::endian order = std::endian::native;
    std::string machine;
    std::shared_ptr<const SearchPaths> paths;
};

// The pipeline's serial first stage. perf drains one CPU's buffer after another, so a sample can come before
// the mapping of its code. A block is therefore held back until all changes up to its last sample are known.
class SampleSource {
public:
    SampleSource(std::span<Input> inputs, SearchPaths paths, ModuleRegistry& modules, Progress& progress);

    void ignoreSwitches() { m_readsSwitches = false; }
    void stopAfter(std::size_t bytes) { m_maxBlocks = bytes / blockSize; }
    std::optional<SampleBlock> next();

    // These are complete once `next` has given nothing.
    const Metadata& metadata() const { return m_metadata; }
    const SearchPaths& paths() const { return *m_paths; }
    KernelClues kernelClues() const { return m_sideBand.kernelClues(); }
    Anomalies anomalies() const;
    const RunningTimes& runningTimes() const { return m_runningTimes; }
    SchedRecords takeSwitches() { return std::move(m_switches).finish(m_processes, m_metadata); }  // first
    Table<ThreadId, Thread> takeThreads() { return m_processes.takeThreads(); }
    ProcessTracker takeProcesses() { return std::move(m_processes); }  // last

private:
    void place(SampleBlock& block);
    void readBlock();
    void readAllChanges();
    void scan(SampleBlock& block);
    void noteSample(Record& record, SampleBlock& block);
    void readOtherRecord(const Record& record, const RecordBlock& block);
    void finishRound();
    void updatePaths();

    Progress& m_progress;
    Metadata m_metadata;
    Anomalies m_anomalies;
    std::shared_ptr<const SearchPaths> m_paths;
    std::vector<RecordRange> m_ranges;
    BufferPool m_pool;
    RecordStream m_stream;
    ProcessTracker m_processes;
    SideBand m_sideBand;
    SwitchLog m_switches;
    RunningTimes m_runningTimes;

    std::deque<SampleBlock> m_held;
    std::size_t m_mostHeld = 0;
    std::size_t m_blocksRead = 0;
    std::size_t m_maxBlocks = SIZE_MAX;
    bool m_readsSwitches = true;
    bool m_isAtEnd = false;
    Nanoseconds m_latest = 0;  // of the samples so far
    Nanoseconds m_latestAtLastRound = 0;
    Nanoseconds m_settled = 0;  // all changes up to this moment are applied
    bool m_hasAllChanges = false;
};

}  // namespace ember
