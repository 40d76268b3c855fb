#include "core/ingest/process/side_band.h"

#include "core/perfdata/own_records.h"
#include "core/symbols/jit/perf_map.h"

#include <ctime>
#include <ranges>

namespace ember {
namespace {

// `[kernel.kallsyms]_text`, or with `--vmlinux` a path in place of the brackets. Gives the symbol.
std::optional<std::string> refRelocSymbolIn(const std::string& path) {
    if (path.starts_with(kernelPath))
        return path.substr(kernelPath.size());
    for (const char* anchor : {"_stext", "_text"}) {
        if (path.ends_with(anchor) && path.find("vmlinux") != std::string::npos)
            return anchor;
    }
    return std::nullopt;
}

MmapRecord mmapIn(const Record& record, const Metadata& metadata) {
    MmapRecord mmap = MmapRecord::read(record, metadata.order);
    if (metadata.isOfSimpleperf())  // it leaves the inode uninitialized in the records that it synthesizes
        mmap.inode = {};
    return mmap;
}

bool sharesTimesWithRecords(const EventAttr& attr) {
    return attr.fields.has(SampleField::Time) && attr.flags.has(AttrFlag::SampleIdAll);
}

bool usesMonotonicClock(const EventAttr& attr) {
    return attr.flags.has(AttrFlag::UseClockId) && attr.clockId == CLOCK_MONOTONIC;
}

}  // namespace

void SideBand::read(const Record& record, Nanoseconds now, const SearchPaths& paths) {
    if (record.cpuMode() == CpuMode::GuestKernel || record.cpuMode() == CpuMode::GuestUser)
        return;
    const std::endian order = m_metadata.order;
    const auto timeOfRecord = [&] {
        const Nanoseconds time = m_metadata.events.trailerOf(ByteReader(record.body, order)).time.value_or(now);
        m_lastTime = std::max(m_lastTime, time <= latestTime ? time : 0);
        return time;
    };
    switch (record.type) {
    case RecordType::Mmap:
    case RecordType::Mmap2:
        readMmap(mmapIn(record, m_metadata), timeOfRecord(), paths);
        break;
    case RecordType::Comm: {
        const Nanoseconds time = timeOfRecord();
        const bool isTimed = std::ranges::all_of(m_metadata.events.all(), sharesTimesWithRecords);
        schedule(time, [this, time, isTimed, comm = CommRecord::read(record, order)] {
            m_processes.rename(time, {comm.pid, comm.tid}, {comm.name, comm.isExec, isTimed});
            if (!comm.commandLine.empty())
                m_processes.setCommandLine(time, comm.pid, comm.commandLine);
            if (comm.isExec) {
                m_processes.exec(time, comm.pid);
                m_user.exec(time, comm.pid);
                restartData(time, comm.pid, std::nullopt);
            }
        });
        break;
    }
    case RecordType::Fork: {
        const Nanoseconds time = timeOfRecord();
        schedule(time, [this, time, fork = ForkRecord::read(record, order)] {
            const bool isReal = !fork.isSynthesized && time != 0;  // an old perf does not flag synthesized ones
            m_processes.fork(time, {fork.parentPid, fork.parentTid}, {fork.pid, fork.tid}, isReal);
            if (!isReal || fork.pid == fork.parentPid)
                return;
            m_user.fork(time, fork.parentPid, fork.pid);
            restartData(time, fork.pid, fork.parentPid);
        });
        break;
    }
    case RecordType::Exit: {  // it has the fields of a fork
        const ForkRecord exit = ForkRecord::read(record, order);
        const Nanoseconds time = timeOfRecord();
        schedule(time, [this, time, task = Task{exit.pid, exit.tid}] {
            m_processes.exit(time, task);
            if (task.pid == task.tid)
                m_user.exit(task.pid);
        });
        break;
    }
    case RecordType::KernelSymbol:
        readKernelSymbol(KernelSymbolRecord::read(record, order), timeOfRecord());
        break;
    case RecordType::BuildId: {
        const BuildIdRecord entry = BuildIdRecord::read(record, order);
        m_user.learnBuildId(entry.path, entry.buildId);
        break;
    }
    case RecordType::Lost:
        if (ByteReader(record.body, order).u64("event id") == idOfLostSideBand)
            m_anomalies.count(Anomaly::LostSideBand, readLostCount(record, order));
        else
            m_lostAsItHappened += readLostCount(record, order);
        break;
    case RecordType::LostSamples:
        if (timeOfRecord() == 0)
            m_lostByTotals += readLostCount(record, order);
        else  // dropped by the hardware
            m_anomalies.count(Anomaly::LostSamples, readLostCount(record, order));
        break;
    case RecordType::Throttle:
        m_anomalies.count(Anomaly::Throttled);
        break;
    default:
        break;
    }
}

void SideBand::readScript(const Record& record) {
    ScriptRecord script = readScriptRecord(record, m_metadata.order);
    if (auto* function = std::get_if<ScriptFunctionRecord>(&script))
        m_modules.addScriptFunction(std::move(*function));
    else
        m_anomalies.count(std::get<Anomaly>(script));
}

void SideBand::noteLatestSample(Nanoseconds time) {
    if (time <= latestTime)  // the samples of `perf record --off-cpu` have fake times
        m_seen = {m_seen.early == 0 ? time : m_seen.early, time};
}

// Synthesized mappings wait for the first samples, which give the recording's start time.
void SideBand::applyUpTo(Nanoseconds time, const SearchPaths& paths) {
    if (time == 0 || m_changes.empty() || m_changes.begin()->first > time)
        return;
    const RecordingClock clock(m_metadata, paths.site(), m_seen);
    while (!m_changes.empty() && m_changes.begin()->first <= time)
        m_changes.extract(m_changes.begin()).mapped()(clock, paths);
}

void SideBand::rereadJitDumps(const SearchPaths& paths) {
    for (auto& [module, mapped] : m_jitDumps)
        readJitDump(m_modules[module], mapped, paths);
}

void SideBand::describeModules(const SearchPaths& paths) {
    m_user.describePerfMaps(RecordingClock(m_metadata, paths.site(), m_seen));
    m_modules[ModuleRegistry::kernel].module.buildId = kernelInfo().buildId;
}

void SideBand::retire(Nanoseconds until, Compaction<ThreadId>& threads) {
    ModuleMarks mapped(raw(m_modules.ids().last));
    m_processes.retire(until, threads, mapped);
    if (m_data)
        m_data->retire(until, m_processes);
    std::erase_if(m_jitDumps, [&](const auto& dump) {
        return dump.second.time <= until && !m_processes.knows(m_modules[dump.first].firstMapping.pid);
    });
    for (const auto& [module, dump] : m_jitDumps)
        mapped[module] = 1;
    m_user.retire(std::move(mapped));
}

void SideBand::schedule(Nanoseconds time, std::function<void()> change) {
    m_changes.emplace(time, [change = std::move(change)](const RecordingClock&, const SearchPaths&) { change(); });
}

KernelInfo SideBand::kernelInfo() const {
    KernelInfo info = m_kernel;
    if (info.buildId.empty())
        info.buildId = m_metadata.buildIdOf(kernelPath);
    info.vmlinux = m_metadata.vmlinux;
    info.kallsyms = m_metadata.simpleperf.kallsyms;
    return info;
}

Anomalies SideBand::anomalies() const {
    Anomalies anomalies = m_anomalies;
    anomalies.count(Anomaly::LostSamples, std::max(m_lostAsItHappened, m_lostByTotals));
    return anomalies;
}

bool SideBand::tracksData() const {
    return m_data && std::ranges::any_of(m_metadata.events.all(), &EventAttr::hasDataAddresses);
}

void SideBand::restartData(Nanoseconds time, Pid pid, std::optional<Pid> parent) {
    if (tracksData())
        m_data->restart(time, pid, parent);
}

void SideBand::readMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths) {
    if (mmap.pid != ProcessTracker::kernel && mmap.length > 0 && tracksData())
        schedule(time, [this, time, mmap] { m_data->map(time, mmap); });
    if (const std::optional<Mapping> java = mmap.length > 0 ? m_device.mapJavaCode(mmap) : std::nullopt) {
        schedule(time, [this, time, pid = mmap.pid, java] { m_processes.map(time, pid, *java); });
        return;
    }
    if (!mmap.isExecutable || mmap.length == 0)
        return;
    if (mmap.pid == ProcessTracker::kernel) {
        readKernelMmap(mmap, time, paths);
    } else if (JitDump::isNamedLikeOne(mmap.path)) {
        LoadingModule& module = m_modules.add({ModuleKind::Jit, mmap.path}, {mmap.pid});
        if (module.source->recordedSymbols.empty()) {
            module.firstMapping.pid = mmap.pid;
            readJitDump(module, m_jitDumps[module.id] = {time}, paths);
        }
    } else {
        m_changes.emplace(time, [this, time, mmap](const RecordingClock& clock, const SearchPaths& current) {
            const bool hadPerfMap = m_user.hasPerfMap(mmap.pid);
            m_user.map(time, mmap, clock, current);
            if (const auto mapping = m_metadata.isOfSimpleperf()
                                         ? m_processes.imageAt(time, mmap.pid)->mapped.find(mmap.start)
                                         : std::nullopt)
                m_device.describeUserModule(mapping->first.module, mmap);
            if (!hadPerfMap && m_user.hasPerfMap(mmap.pid))
                readTimedPerfMap(mmap.pid, time, current);
        });
    }
}

// The recorded range of the kernel image is often wrong, so the image gets every address outside the modules.
void SideBand::readKernelMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths) {
    if (const std::optional<std::string> anchor = refRelocSymbolIn(mmap.path)) {
        m_kernel = {mmap.buildId, *anchor, ProcessAddress{mmap.fileOffset}};
        m_device.describeKernelModule(ModuleRegistry::kernel, mmap);
    } else if (mmap.path.starts_with('/') || mmap.path.starts_with('[')) {
        const std::string id = mmap.buildId.empty() ? m_metadata.buildIdOf(mmap.path) : mmap.buildId;
        Mapping mapping = Mapping::of(mmap.start, mmap.length, {});
        FirstMapping first{mmap.pid, mapping.start, mapping.end};
        first.file.mappedBy = RecordingClock(m_metadata, paths.site(), m_seen).limitOf(time);
        mapping.first.module = m_modules.add({ModuleKind::KernelModule, mmap.path, id}, first).id;
        m_device.describeKernelModule(mapping.first.module, mmap);
        schedule(time, [this, time, mapping] { m_processes.map(time, ProcessTracker::kernel, mapping); });
    }
}

void SideBand::findJitDump(LoadingModule& module, MappedDump& mapped, const SearchPaths& paths) {
    const Nanoseconds time = mapped.time;
    const EventAttr& attr = m_metadata.events[EventId{}];
    const bool isMonotonic = usesMonotonicClock(attr);
    // A runtime maps its dump before it writes to it. perf's own clock stays near the monotonic one.
    const Nanoseconds slack = isMonotonic ? 1'000'000'000 : RecordingClock::driftUntil(time).count();
    JitTimes times{time > slack && (isMonotonic || !attr.flags.has(AttrFlag::UseClockId)) ? time - slack : 0};
    if (!attr.flags.has(AttrFlag::UseClockId) && m_metadata.lastSampleTime > 0)
        times.until = m_metadata.lastSampleTime + slack;
    const std::vector<JitFile> candidates = paths.ofJitFile(module.module.path, module.firstMapping.pid);
    auto [dump, found] = JitDump::readFirst(candidates, times);
    if (dump.code.empty() && !isMonotonic) {  // the clocks may just differ
        std::tie(dump, found) = JitDump::readFirst(candidates, {});
        m_anomalies.count(Anomaly::UntimedJitCode, dump.code.empty() ? 0 : 1);
    }
    module.firstMapping.jitDump = found;
    mapped.dump = std::move(dump);
}

// Skips the code that it has read before.
void SideBand::readJitDump(LoadingModule& module, MappedDump& mapped, const SearchPaths& paths) {
    JitDump& dump = mapped.dump;
    if (dump.code.empty())
        findJitDump(module, mapped, paths);
    else if (const std::optional<File> file = JitDump::reopen(module.firstMapping.jitDump, paths))
        dump.readOn(*file);

    const Pid pid = module.firstMapping.pid;
    const bool sharesClock = dump.hasMonotonicTimes && usesMonotonicClock(m_metadata.events[EventId{}]);
    for (const JitCode& code : dump.code | std::views::drop(module.source->recordedSymbols.size())) {
        const Mapping mapping = Mapping::of(code.start, code.size, {module.id, code.offset});
        if (!sharesClock) {
            m_anomalies.count(Anomaly::UntimedJitCode, mapped.used.find(mapping.start) ? 1 : 0);
            mapped.used = mapped.used.with(mapping);
        }
        const Nanoseconds when = sharesClock ? std::max(mapped.time, code.time) : mapped.time;
        schedule(when, [this, when, pid, mapping] { placeJitCode(when, pid, mapping); });
        module.source->recordedSymbols.push_back({code.offset, code.size, code.name});
    }
}

// Its times are early rather than late, so a jitdump file's entry for the same code follows and wins. The map still has
// what a killed runtime had not yet written to that file.
void SideBand::readTimedPerfMap(Pid pid, Nanoseconds time, const SearchPaths& paths) {
    const Path cache = paths.site().ownCacheFolder();
    if (cache.empty() || !usesMonotonicClock(m_metadata.events[EventId{}]))
        return;
    const std::optional<File> file = File::openIfRegular(cache / PerfMap::pathOf(pid).filename());
    std::vector<TimedMapEntry> entries = file ? PerfMap::timedEntriesOf(*file) : std::vector<TimedMapEntry>();
    if (entries.empty())
        return;
    LoadingModule& module = m_modules.addNew({ModuleKind::Jit, PerfMap::pathOf(pid)}, {pid});
    ModuleOffset offset{};
    for (TimedMapEntry& entry : entries) {
        const Nanoseconds when = std::max(time, entry.after);
        const Mapping mapping = Mapping::of(entry.start, entry.size, {module.id, offset});
        schedule(when, [this, when, pid, mapping] { m_processes.generateCode(when, pid, mapping); });
        module.source->recordedSymbols.push_back({offset, entry.size, std::move(entry.name)});
        offset = ModuleOffset{raw(offset) + entry.size};
    }
}

// .NET runs precompiled methods from their assembly's file, which is not ELF, and names them only in its jitdump file.
void SideBand::placeJitCode(Nanoseconds time, Pid pid, const Mapping& mapping) {
    const std::optional<Mapping> beneath = m_processes.imageAt(time, pid)->mapped.find(mapping.start);
    if (beneath && m_modules[beneath->first.module].module.path.ends_with(".dll"))
        m_processes.map(time, pid, mapping);
    else
        m_processes.generateCode(time, pid, mapping);
}

// The kernel reuses these addresses, so each symbol gets its own offsets, after the previous one's.
void SideBand::readKernelSymbol(KernelSymbolRecord symbol, Nanoseconds time) {
    if (symbol.isRemoval || symbol.length == 0)
        return;
    LoadingModule& module = m_modules.add({ModuleKind::KernelModule, symbol.isBpf ? "[bpf]" : "[trampolines]"}, {});
    std::vector<RecordedSymbol>& symbols = module.source->recordedSymbols;
    const ModuleOffset offset{symbols.empty() ? 0 : raw(symbols.back().offset) + symbols.back().size};
    symbols.push_back({offset, symbol.length, std::move(symbol.name)});
    const Mapping mapping = Mapping::of(symbol.start, symbol.length, {module.id, offset});
    schedule(time, [this, time, mapping] { m_processes.map(time, ProcessTracker::kernel, mapping); });
}

}  // namespace ember
