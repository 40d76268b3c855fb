#include "core/ingest/sample_source.h"

#include "core/heap/resident_sets.h"
#include "core/perfdata/resident_records.h"
#include "core/perfdata/sample.h"

namespace ember {
namespace {

constexpr std::size_t maxHeldBlocks = (128 << 20) / blockSize;

// For a long wait, which it reports at once, perf 6.16 swaps pid and tid. The pid is the one that has mappings.
Task taskOfOffCpuSample(const LocatedSample& sample, const ProcessTracker& processes) {
    const auto hasCode = [&](Pid pid) {
        return processes.imageAt(sample.moment, pid)->mapped.findAtOrBelow(ProcessAddress{UINT64_MAX}).has_value();
    };
    const Task task = sample.task;
    return !hasCode(task.pid) && hasCode(task.tid) ? Task{task.tid, task.pid} : task;
}

}  // namespace

SampleSource::SampleSource(std::unique_ptr<BlockSource> blocks, SearchPaths paths, ModuleRegistry& modules, Wants wants,
                           Progress& progress)
    : m_progress(progress),
      m_blocks(std::move(blocks)),
      m_paths(std::make_shared<SearchPaths>(std::move(paths))),
      m_sideBand(m_metadata, modules, m_processes),
      m_wants(wants) {
    if (wants.dataMappings)
        m_sideBand.trackDataIn(m_dataMappings);
    updatePaths();
}

std::optional<SampleBlock> SampleSource::next() {
    // Reading one block for each that leaves keeps the workers busy. Reading a whole round at once would idle them.
    if (!m_hasAllChanges && m_held.size() < m_maxHeld)
        readBlock();
    while (!hasReadyBlock() && readBlock()) {
    }
    m_maxHeld = std::max(m_maxHeld, m_held.size());
    if (!hasReadyBlock())
        return std::nullopt;

    SampleBlock block = std::move(m_held.front());
    m_held.pop_front();
    locate(block);
    block.order = m_metadata.order;
    block.machine = m_metadata.architecture;
    block.paths = m_paths;
    return block;
}

// Samples come in runs of one thread, whose mappings seldom change within a block.
void SampleSource::locate(SampleBlock& block) {
    const auto locateAt = [&](Nanoseconds moment, Task task) {
        return std::tuple(m_processes.threadAt(moment, task), m_processes.imageAt(moment, task.pid),
                          m_processes.imageAt(moment, ProcessTracker::kernel));
    };
    const LocatedSample* steady = nullptr;
    for (LocatedSample& sample : block.samples) {
        if (sample.attr->hasOffCpuPayload()) [[unlikely]]
            sample.task = taskOfOffCpuSample(sample, m_processes);
        auto where = std::tie(sample.thread, sample.user, sample.kernel);
        if (steady && steady->task == sample.task && steady->moment <= sample.moment) {
            where = std::tie(steady->thread, steady->user, steady->kernel);
        } else {
            where = locateAt(sample.moment, sample.task);
            steady = where == locateAt(block.lastMoment, sample.task) ? &sample : nullptr;
        }
    }
}

bool SampleSource::readBlock() {
    if (m_isAtEnd)
        return false;
    m_progress.report(m_blocks->fractionDone());
    std::optional<RecordBlock> records = m_blocks->next();
    if (!records) {
        if (!m_blocks->isLive()) {
            m_isAtEnd = m_hasAllChanges = true;
            m_sideBand.applyUpTo(UINT64_MAX, *m_paths);
        } else if (m_blocks->isDrained()) {
            flushAll();
        }
        return false;
    }
    SampleBlock block{.bytes = std::move(*records), .number = m_blocksRead++, .follows = m_flushedUntil};
    scan(block);
    if (!block.samples.empty() || m_wants.blocksWithoutSamples)
        m_held.push_back(std::move(block));
    if (m_held.size() > maxHeldBlocks && !m_hasAllChanges)
        readAllChanges();
    return true;
}

void SampleSource::flushAll() {
    m_flushedUntil = m_latestAtLastRound = m_latest =
        std::max({m_latest, m_sideBand.lastTime(), m_switches.lastTime()});
    m_sideBand.applyUpTo(m_flushedUntil, *m_paths);
}

// A large input without usable rounds would be buffered whole. Reading the rest twice keeps memory flat.
void SampleSource::readAllChanges() {
    const Nanoseconds latest = m_latest;
    m_hasAllChanges = m_blocks->lookAhead([this](RecordBlock records) {
        m_progress.throwIfCancelled();
        SampleBlock block{std::move(records)};
        scan(block);
    });
    m_latest = latest;
    m_hasAllChanges ? m_sideBand.applyUpTo(UINT64_MAX, *m_paths) : flushAll();
}

void SampleSource::rereadJitDumps() {
    if (m_blocks->isLive())
        m_sideBand.rereadJitDumps(*m_paths);
}

void SampleSource::retire(Nanoseconds until, Compaction<ThreadId>& threads) {
    m_sideBand.retire(until, threads);
    m_switches.retire(until);
    m_runningTimes = {};
    startResidentSetsAt(m_residentSets, until);
}

void SampleSource::scan(SampleBlock& block) {
    block.samples.reserve(std::ranges::count(block.bytes.records, RecordType::Sample, &Record::type));
    for (Record& record : block.bytes.records) {
        try {
            if (record.type == RecordType::Sample || record.type == RecordType::DeferredCallChain)
                noteSample(record, block);
            else if (!m_hasAllChanges)
                readOtherRecord(record, block.bytes);
        } catch (const ReadError&) {
            m_anomalies.count(Anomaly::DamagedRecords, m_hasAllChanges ? 0 : 1, block.bytes.offsetOf(record));
        }
    }
    m_sideBand.noteLatestSample(m_latest);
}

void SampleSource::noteSample(Record& record, SampleBlock& block) {
    ByteReader body(record.body, m_metadata.order);
    const bool isSample = record.type == RecordType::Sample;
    const std::optional<EventId> event = isSample ? m_metadata.events.ownerOfSample(body) : m_metadata.events.withId(0);
    if (!event)
        throw ReadError(Tr::tr("a sample belongs to no known event"));
    const EventAttr& attr = m_metadata.events[*event];

    SampleHead head;
    // A sample's time is useful here only if side-band records have times too.
    bool hasTime = attr.fields.has(SampleField::Time) && attr.flags.has(AttrFlag::SampleIdAll);
    if (isSample && attr.hasOffCpuPayload()) [[unlikely]] {
        head = Sample::read(body, attr).head;
        record.misc = raw(CpuMode::User);  // the record has the switch's mode, but the payload a user stack
    } else if (isSample) {
        head = SampleHead::read(body, attr);
    } else {
        const SampleIdTrailer trailer = m_metadata.events.trailerOf(body);
        head = {.pid = trailer.pid, .tid = trailer.tid, .time = trailer.time.value_or(0)};
        hasTime = trailer.time.has_value();
    }
    if (head.time > latestTime && !attr.isOffCpuTotal())
        throw ReadError(Tr::tr("invalid sample timestamp"));
    LocatedSample& sample = block.samples.emplace_back();
    sample = {&record, &attr, *event, {head.pid, head.tid}, head.ip};
    sample.moment = hasTime ? head.time : m_latest + 1;
    m_latest = std::max(m_latest, sample.moment);
    block.lastMoment = std::max(block.lastMoment, sample.moment);
}

void SampleSource::readOtherRecord(const Record& record, const RecordBlock& block) {
    if (record.type == RecordType::Switch || record.type == RecordType::SwitchCpuWide) {  // there can be millions
        if (m_wants.switches)
            m_switches.read(record, m_metadata, m_flushedUntil);
    } else if (HeapLog::takes(record)) {
        m_heap.read(record, m_anomalies);
    } else if (isScriptRecord(record)) {
        m_sideBand.readScript(record);
    } else if (record.type == RecordType::FinishedRound) {
        finishRound();
        if (isResidentRecord(record))
            std::ranges::copy(readResidentRecord(record, m_metadata.order), std::back_inserter(m_residentSets));
    } else if (!isKnown(record.type)) {
        m_anomalies.count(Anomaly::UnknownRecords, 1, block.offsetOf(record));
    } else {
        m_metadata.readRecord(record, m_anomalies);
        updatePaths();
        if (!m_metadata.events.all().empty()) {
            m_sideBand.read(record, m_latest + 1, *m_paths);
            m_switches.read(record, m_metadata, m_flushedUntil);
            m_runningTimes.read(record, m_metadata);
        }
    }
}

// A round is one pass over all buffers. FINISHED_ROUND promises only that nothing older than the previous round can
// follow, and not even that if each CPU has its own file or the buffers are written backwards.
void SampleSource::finishRound() {
    const auto isBackward = [](const EventAttr& attr) { return attr.flags.has(AttrFlag::WriteBackward); };
    if (m_blocks->hasSeveralFiles() || std::ranges::any_of(m_metadata.events.all(), isBackward))
        return;
    m_flushedUntil = std::exchange(m_latestAtLastRound, m_latest);
    m_sideBand.noteLatestSample(m_latest);
    m_sideBand.applyUpTo(m_flushedUntil, *m_paths);
}

// A pipe gives its host and start time in records, after reading has begun.
void SampleSource::updatePaths() {
    const Nanoseconds startTime = m_metadata.clockReference.value_or(ClockReference()).wallTime;
    const RecordingSite& known = m_paths->site();
    if (known.host == m_metadata.host && known.kernelRelease == m_metadata.kernelRelease &&
        known.startTime == startTime)
        return;
    RecordingSite site = known;
    site.startTime = startTime;
    site.host = m_metadata.host;
    site.kernelRelease = m_metadata.kernelRelease;
    m_paths = std::make_shared<SearchPaths>(m_paths->search(), std::move(site), m_progress);
}

Anomalies SampleSource::anomalies() const {
    Anomalies anomalies = m_anomalies;
    anomalies += m_sideBand.anomalies();
    if (m_blocks->hasSeveralFiles())
        anomalies.forgetOffsets();
    return anomalies;
}

}  // namespace ember
