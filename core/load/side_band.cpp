#include "core/load/side_band.h"

#include "core/binary/jitdump.h"

#include <ctime>

namespace ember {
namespace {

constexpr std::string_view kernelPath = "[kernel.kallsyms]";

// Executable memory without a file holds generated code.
bool isAnonymous(std::string_view path) {
    constexpr std::array prefixes{"//anon",    "[anon",          "[heap]", "[stack",
                                  "/dev/zero", "/anon_hugepage", "/SYSV",  "/memfd:"};
    return path.empty() || std::ranges::any_of(prefixes, [&](const char* prefix) { return path.starts_with(prefix); });
}

bool sharesTimesWithRecords(const EventAttr& attr) {
    return attr.fields.has(SampleField::Time) && attr.flags.has(AttrFlag::SampleIdAll);
}

Mapping mappingOf(ProcessAddress start, std::uint64_t length, Location first) {
    return {start, ProcessAddress{raw(start) + std::min(length, ~raw(start))}, first};
}

}  // namespace

void SideBand::read(const Record& record, Nanoseconds now, const SearchPaths& paths) {
    if (record.cpuMode() == CpuMode::GuestKernel || record.cpuMode() == CpuMode::GuestUser)
        return;
    const std::endian order = m_metadata.order;
    const auto timeOfRecord = [&] {
        return m_metadata.events.trailerOf(ByteReader(record.body, order)).time.value_or(now);
    };
    switch (record.type) {
    case RecordType::Mmap:
    case RecordType::Mmap2:
        readMmap(MmapRecord::read(record, order), timeOfRecord(), paths);
        break;
    case RecordType::Comm: {
        const Nanoseconds time = timeOfRecord();
        const bool isTimed = std::ranges::all_of(m_metadata.events.all(), sharesTimesWithRecords);
        m_changes.emplace(time, [this, time, isTimed, comm = CommRecord::read(record, order)] {
            m_processes.rename(time, {comm.pid, comm.tid}, {comm.name, comm.isExec, isTimed});
            if (comm.isExec)
                m_processes.exec(time, comm.pid);
        });
        break;
    }
    case RecordType::Fork: {
        const Nanoseconds time = timeOfRecord();
        m_changes.emplace(time, [this, time, fork = ForkRecord::read(record, order)] {
            const bool isReal = !fork.wasAlreadyRunning && time != 0;  // an old perf does not mark its own
            m_processes.fork(time, {fork.parentPid, fork.parentTid}, {fork.pid, fork.tid}, isReal);
        });
        break;
    }
    case RecordType::KernelSymbol:
        readKernelSymbol(KernelSymbolRecord::read(record, order), timeOfRecord());
        break;
    case RecordType::BuildId: {
        const BuildIdRecord entry = BuildIdRecord::read(record, order);
        m_modules.learnBuildId(entry.path, entry.buildId);
        break;
    }
    case RecordType::Lost:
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

void SideBand::applyUpTo(Nanoseconds time) {
    while (!m_changes.empty() && m_changes.begin()->first <= time)
        m_changes.extract(m_changes.begin()).mapped()();
}

KernelClues SideBand::kernelClues() const {
    KernelClues clues = m_kernel;
    if (clues.buildId.empty())
        clues.buildId = buildIdOf({}, kernelPath);
    return clues;
}

Anomalies SideBand::anomalies() const {
    Anomalies anomalies = m_anomalies;
    anomalies.count(Anomaly::LostSamples, std::max(m_lostAsItHappened, m_lostByTotals));
    return anomalies;
}

void SideBand::readMmap(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths) {
    if (!mmap.isExecutable || mmap.length == 0)
        return;
    if (mmap.pid == ProcessTracker::kernel) {
        readKernelMmap(mmap, time);
    } else if (isAnonymous(mmap.path)) {
        const std::string perfMap = "/tmp/perf-" + std::to_string(mmap.pid) + ".map";
        mapModule({ModuleKind::Jit, perfMap}, mmap, ModuleOffset{raw(mmap.start)}, time);
    } else if (mmap.path == "[vdso]") {
        const bool is32Bit = raw(mmap.start) <= UINT32_MAX && m_metadata.architecture.ends_with("64");
        mapModule({ModuleKind::Vdso, mmap.path, buildIdOf(mmap, is32Bit ? "[vdso32]" : "[vdso]")}, mmap, {}, time);
    } else if (JitDump::isNamedLikeOne(mmap.path)) {
        readJitDump(mmap, time, paths);
    } else {
        const ModuleOffset offset{mmap.path.starts_with('/') ? mmap.fileOffset : 0};
        mapModule({ModuleKind::File, mmap.path, buildIdOf(mmap, mmap.path)}, mmap, offset, time);
    }
}

// The range of the kernel's own image is often wrong, so it gets whatever is in no module.
void SideBand::readKernelMmap(const MmapRecord& mmap, Nanoseconds time) {
    if (mmap.path.starts_with(kernelPath))
        m_kernel = {mmap.buildId, mmap.path.substr(kernelPath.size()), ProcessAddress{mmap.fileOffset}};
    else if (mmap.path.starts_with('/') || mmap.path.starts_with('['))
        mapModule({ModuleKind::KernelModule, mmap.path, buildIdOf(mmap, mmap.path)}, mmap, {}, time);
}

void SideBand::readJitDump(const MmapRecord& mmap, Nanoseconds time, const SearchPaths& paths) {
    JitDump dump = JitDump::readFirst(paths.ofJitFile(mmap.path, mmap.pid)).first;
    LoadingModule& module = m_modules.add({ModuleKind::Jit, mmap.path}, {mmap.pid});
    if (!module.recordedSymbols.empty())
        return;
    const EventAttr& attr = m_metadata.events[EventId{}];
    const bool sharesClock =
        dump.hasMonotonicTimes && attr.flags.has(AttrFlag::UseClockId) && attr.clockId == CLOCK_MONOTONIC;
    AddressSpace used;
    for (JitCode& code : dump.code) {
        const Mapping mapping = mappingOf(code.start, code.size, {module.id, code.offset});
        if (code.size == 0)
            continue;
        if (!sharesClock) {
            m_anomalies.count(Anomaly::UntimedJitCode, used.find(mapping.start) ? 1 : 0);
            used = used.with(mapping);
        }
        const Nanoseconds when = sharesClock ? std::max(time, code.time) : time;
        m_changes.emplace(when,
                          [this, when, pid = mmap.pid, mapping] { m_processes.generateCode(when, pid, mapping); });
        module.recordedSymbols.push_back({code.offset, code.size, std::move(code.name)});
    }
}

// The kernel uses the addresses again, so each piece gets offsets of its own, after the last one's.
void SideBand::readKernelSymbol(KernelSymbolRecord symbol, Nanoseconds time) {
    if (symbol.isRemoval || symbol.length == 0)
        return;
    LoadingModule& module = m_modules.add({ModuleKind::KernelModule, symbol.isBpf ? "[bpf]" : "[trampolines]"}, {});
    std::vector<RecordedSymbol>& symbols = module.recordedSymbols;
    const ModuleOffset offset{symbols.empty() ? 0 : raw(symbols.back().offset) + symbols.back().size};
    symbols.push_back({offset, symbol.length, std::move(symbol.name)});
    const Mapping mapping = mappingOf(symbol.start, symbol.length, {module.id, offset});
    m_changes.emplace(time, [this, time, mapping] { m_processes.map(time, ProcessTracker::kernel, mapping); });
}

void SideBand::mapModule(Module module, const MmapRecord& mmap, ModuleOffset offset, Nanoseconds time) {
    Mapping mapping = mappingOf(mmap.start, mmap.length, {{}, offset});
    mapping.first.module = m_modules.add(std::move(module), {mmap.pid, mapping.start, mapping.end, offset}).id;
    m_changes.emplace(time, [this, time, pid = mmap.pid, mapping] { m_processes.map(time, pid, mapping); });
}

std::string SideBand::buildIdOf(const MmapRecord& mmap, std::string_view listedAs) const {
    const auto listed = m_metadata.buildIds.find(listedAs);
    return mmap.buildId.empty() && listed != m_metadata.buildIds.end() ? listed->second : mmap.buildId;
}

}  // namespace ember
