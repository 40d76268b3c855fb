#pragma once

#include "core/ingest/process/side_band.h"
#include "core/ingest/running_times.h"
#include "core/ingest/schedule/switch_log.h"
#include "core/perfdata/block_source.h"
#include "core/perfdata/heap_records.h"

namespace ember {

// A sample, or its deferred call chain, with its thread and the mappings of its time.
struct LocatedSample {
    const Record* record = nullptr;
    const EventAttr* attr = nullptr;
    EventId event{};
    Task task;
    ProcessAddress ip{};
    ThreadId thread{};
    Nanoseconds moment = 0;  // its time, or its file position if times cannot be compared
    const ProcessImage* user = nullptr;
    const ProcessImage* kernel = nullptr;

    // Whether its own instruction pointer is the innermost user frame.
    bool isInUserCode() const {
        return attr->fields.has(SampleField::Ip) &&
               (record->cpuMode() == CpuMode::User || record->cpuMode() == CpuMode::Unknown);
    }
};

// All that a worker needs to decode a block of samples independently.
struct SampleBlock {
    RecordBlock bytes;
    std::vector<LocatedSample> samples;
    std::size_t number = 0;   // among the source's blocks
    Nanoseconds follows = 0;  // its samples are later than this
    Nanoseconds lastMoment = 0;
    std::endian order = std::endian::native;
    std::string machine;
    std::shared_ptr<const SearchPaths> paths;
};

// The pipeline's serial first stage. perf drains one CPU's buffer after another, so a sample can come before
// the mapping of its code. A block is therefore held back until all changes up to its last sample are known.
class SampleSource {
public:
    struct Wants {
        bool switches = false;
        bool blocksWithoutSamples = false;
        bool dataMappings = false;
    };

    SampleSource(std::unique_ptr<BlockSource> blocks, SearchPaths paths, ModuleRegistry& modules, Wants wants,
                 Progress& progress);

    // Nothing at the end, or while a live source has no more that is ready.
    std::optional<SampleBlock> next();

    // Call the rest only while no worker runs. They describe the records read so far.
    BlockSource& blocks() const { return *m_blocks; }
    const Metadata& metadata() const { return m_metadata; }
    const SearchPaths& paths() const { return *m_paths; }
    KernelInfo kernelInfo() const { return m_sideBand.kernelInfo(); }
    Anomalies anomalies() const;
    const RunningTimes& runningTimes() const { return m_runningTimes; }
    ProcessTracker& processes() { return m_processes; }
    DataMappings& dataMappings() { return m_dataMappings; }
    HeapLog& heap() { return m_heap; }
    SwitchLog& switches() { return m_switches; }
    const std::vector<ResidentSet>& residentSets() const { return m_residentSets; }
    std::size_t heldBlocks() const { return m_held.empty() ? 0 : m_blocksRead - m_held.front().number; }
    // The samples that `next` has yet to give are later than this.
    Nanoseconds releasedUntil() const { return m_held.empty() ? m_flushedUntil : m_held.front().follows; }

    void rereadJitDumps();
    void describeModules() { m_sideBand.describeModules(*m_paths); }
    void retire(Nanoseconds until, Compaction<ThreadId>& threads);

private:
    bool hasReadyBlock() const {
        return !m_held.empty() && (m_hasAllChanges || m_held.front().lastMoment <= m_flushedUntil);
    }
    void locate(SampleBlock& block);
    bool readBlock();  // false if there is none
    void flushAll();
    void readAllChanges();
    void scan(SampleBlock& block);
    void noteSample(Record& record, SampleBlock& block);
    void readOtherRecord(const Record& record, const RecordBlock& block);
    void finishRound();
    void updatePaths();

    Progress& m_progress;
    std::unique_ptr<BlockSource> m_blocks;
    Metadata& m_metadata = m_blocks->metadata;
    Anomalies& m_anomalies = m_blocks->anomalies;
    std::shared_ptr<const SearchPaths> m_paths;
    ProcessTracker m_processes;
    DataMappings m_dataMappings;
    SideBand m_sideBand;
    SwitchLog m_switches;
    RunningTimes m_runningTimes;
    HeapLog m_heap;
    std::vector<ResidentSet> m_residentSets;

    std::deque<SampleBlock> m_held;
    std::size_t m_maxHeld = 0;
    std::size_t m_blocksRead = 0;
    Wants m_wants;
    bool m_isAtEnd = false;
    Nanoseconds m_latest = 0;  // of the samples so far
    Nanoseconds m_latestAtLastRound = 0;
    Nanoseconds m_flushedUntil = 0;  // all changes up to this moment are applied
    bool m_hasAllChanges = false;
};

}  // namespace ember
