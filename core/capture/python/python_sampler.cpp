#include "core/capture/python/python_sampler.h"

#include "core/capture/cache/mapped_files.h"
#include "core/rings/stream_header.h"
#include "core/symbols/live_process.h"

#include <linux/futex.h>

namespace ember {
namespace {

using namespace std::chrono_literals;

// By perf's numbers.
#ifdef __aarch64__
constexpr unsigned stackPointerBit = 31;
constexpr std::array<unsigned, 2> argumentBits{0, 1};
#else
constexpr unsigned stackPointerBit = 7;
constexpr std::array<unsigned, 2> argumentBits{5, 4};
#endif

std::uint64_t registerOf(const Sample& sample, const EventAttr& attr, unsigned bit) {
    if (((attr.userRegisters >> bit) & 1U) == 0 || sample.tail.userRegisters.atEnd())
        return 0;
    const int index = std::popcount(attr.userRegisters & ((std::uint64_t{1} << bit) - 1));
    return sample.tail.userRegisters.ahead(8ULL * index, "registers").u64("register");
}

// The GIL's mutexes and conditions are the only ones that lie inside _PyRuntime, so no symbols are needed.
bool isWaitingForGil(const Sample& sample, const EventAttr& attr, const PythonInterpreter& python) {
    const auto operation = std::uint32_t(registerOf(sample, attr, argumentBits[1])) & ~unsigned{FUTEX_CLOCK_REALTIME};
    return (operation == FUTEX_WAIT_PRIVATE || operation == FUTEX_WAIT_BITSET_PRIVATE) &&
           python.runtime.contains(registerOf(sample, attr, argumentBits[0]));
}

bool hasStackOfItsOwn(const EventAttr& attr) {
    return attr.hasStackCopies() && attr.fields.has(SampleField::CallChain);
}

PythonFrameReader& readerOf(PythonProcess& process, std::size_t index) {
    std::unique_ptr<PythonFrameReader>& reader = process.readers[index];
    if (!reader)
        reader = std::make_unique<PythonFrameReader>(process.facts.python);
    return *reader;
}

// Without a reader, the result only says whose sample it is.
PythonSample readSample(const Record& record, const EventAttr& attr, std::shared_ptr<PythonProcess> process,
                        std::optional<std::size_t> reader) {
    const Sample sample = Sample::read(ByteReader(record.body), attr);
    const PythonInterpreter& python = process->facts.python;
    const std::uint64_t stackPointer = registerOf(sample, attr, stackPointerBit);
    PythonSample result{.thread = sample.head.tid,
                        .time = sample.head.time,
                        .process = std::move(process),
                        .copyEnd = stackPointer + sample.tail.userStack.size(),
                        .awaitsGil = record.cpuMode() == CpuMode::Kernel && isWaitingForGil(sample, attr, python)};
    if (reader && python.layout && !sample.tail.userStack.empty())
        result.reading = readerOf(*result.process, *reader).read(sample.head.tid, stackPointer, sample.tail.userStack);
    return result;
}

// A program may have its own copy of the interpreter, under any name.
bool mayHoldPython(const MmapRecord& mmap) {
    const Module module{ModuleKind::File, mmap.path};
    return mmap.isExecutable && mmap.pid > 0 && mmap.path.starts_with('/') && !mmap.path.starts_with("//") &&
           (!module.isSharedLibrary() || module.name().starts_with("libpython"));
}

Path linkOf(const Path& link) {
    std::error_code ignored;
    return std::filesystem::read_symlink(link, ignored);
}

}  // namespace

PythonSampler::PythonSampler(KernelAccess& kernel, clockid_t clock)
    : m_kernel(kernel), m_clock(clock), m_visited(sysconf(_SC_NPROCESSORS_CONF)) {}

void PythonSampler::observe(const Record& record, const EventList& events, std::optional<EventId> event) {
    constexpr std::endian order = std::endian::native;
    if (record.type == RecordType::Sample) {
        if (event && !m_processes.empty())
            observeSample(record, events[*event]);
    } else if (record.type == RecordType::Mmap2) {
        observeMapping(MmapRecord::read(record, order));
    } else if (record.type == RecordType::FinishedRound && !std::exchange(m_hasStarted, true)) {
        m_events = &events;
    } else if (record.type == RecordType::Comm && m_hasStarted && !m_processes.empty()) {
        if (const CommRecord comm = CommRecord::read(record, order); comm.isExec)
            remove(comm.pid);
    } else if ((record.type == RecordType::Fork || record.type == RecordType::Exit) && !m_processes.empty()) {
        const ForkRecord task = ForkRecord::read(record, order);
        if (task.pid != task.tid || !m_hasStarted)
            return;
        remove(task.pid);
        if (const auto parent = record.type == RecordType::Fork ? processOf(task.parentPid) : nullptr)
            add(task.pid, parent->facts);
    }
}

void PythonSampler::observeMapping(const MmapRecord& mmap) {
    constexpr std::size_t maxFiles = 65'536;
    if (!mayHoldPython(mmap) || m_processes.contains(mmap.pid))
        return;
    if (m_files.size() > maxFiles)
        m_files.clear();
    const std::string key = identityOfMappedFile(mmap);
    auto known = m_files.find(key);
    if (known == m_files.end()) {
        const std::unique_ptr<ElfFile> file = openMappedFile(mmap, m_kernel);
        if (!file)
            return;
        known = m_files.emplace(key, PythonInterpreter::in(*file)).first;
    }
    const std::optional<PythonInterpreter>& python = known->second;
    if (!python || !python->isMappedBy(ModuleOffset{mmap.fileOffset}, mmap.length))
        return;
    const Path folder = procFolderOf(mmap.pid);
    const WallTime now = std::chrono::system_clock::now();
    add(mmap.pid, {.python = python->mappedAt(mmap.start, ModuleOffset{mmap.fileOffset}),
                   .start = m_hasStarted ? now : startTimeOf(mmap.pid).value_or(now) + 1s,  // /proc rounds it down
                   .firstFolder = linkOf(folder / "cwd"),
                   .sharesOurFiles = linkOf(folder / "ns/mnt") == linkOf("/proc/self/ns/mnt")});
}

void PythonSampler::add(Pid pid, PythonProcess::Facts facts) {
    const EvalFrames evalFrames(facts.python);
    auto process = std::make_shared<PythonProcess>(
        std::move(facts), nowOn(m_clock), std::vector<std::unique_ptr<PythonFrameReader>>(m_visited.size() + 1),
        evalFrames);
    const std::scoped_lock lock(m_processMutex);
    m_processes[pid] = std::move(process);
}

void PythonSampler::remove(Pid pid) {
    const std::shared_ptr<PythonProcess> process = processOf(pid);  // so that it is freed outside the lock
    if (!process)
        return;
    if (m_copier)
        m_copier->forget(pid);
    m_wantedUntil = nowOn(m_clock) + std::chrono::nanoseconds(2s).count();
    const std::scoped_lock lock(m_processMutex);
    m_processes.erase(pid);
}

std::shared_ptr<PythonProcess> PythonSampler::processOf(Pid pid) const {
    const std::scoped_lock lock(m_processMutex);
    const auto found = m_processes.find(pid);
    return found == m_processes.end() ? nullptr : found->second;
}

bool PythonSampler::wantsVisits() const {
    const auto isReadable = [](const auto& entry) { return entry.second->facts.python.layout.has_value(); };
    return std::ranges::any_of(m_processes, isReadable) || nowOn(m_clock) < m_wantedUntil;
}

void PythonSampler::visit(const RecordHead& head, Bytes record, ProbeNote note) {
    constexpr std::size_t maxWaiting = 4096;  // those of samples that the reader drops are never asked for
    const std::shared_ptr<PythonProcess> process = processOf(head.pid);
    const std::optional<EventId> event = process ? m_events->withId(head.id) : std::nullopt;
    if (!event || !hasStackOfItsOwn((*m_events)[*event]) || std::cmp_greater_equal(head.cpu, m_visited.size()))
        return;
    PythonSample sample =
        readSample({RecordType::Sample, head.header.misc, record.subspan(RecordHeader::wireSize)}, (*m_events)[*event],
                   process, note.content.empty() ? std::optional<std::size_t>(head.cpu) : std::nullopt);
    sample.note = std::move(note);
    const std::scoped_lock lock(m_sampleMutex);
    std::deque<PythonSample>& visited = m_visited[head.cpu];
    if (visited.size() > maxWaiting)
        visited.pop_front();
    visited.push_back(std::move(sample));
}

void PythonSampler::assembleProbe(BpfAssembler& program, BpfAssembler::Label needsVisit) {
    m_copier.emplace().assemble(program, needsVisit);
}

// A sample without a visit is read now if there could be none: its process was not yet known, or it is a sleeper's.
void PythonSampler::observeSample(const Record& record, const EventAttr& attr) {
    if (!hasStackOfItsOwn(attr))
        return;
    const Sample sample = Sample::read(ByteReader(record.body), attr);
    const std::shared_ptr<PythonProcess> process = processOf(sample.head.pid);
    if (!process)
        return;
    const bool isSleeper = attr.type == EventType::Software && attr.config == PERF_COUNT_SW_DUMMY;
    std::optional<PythonSample> result = isSleeper ? std::nullopt : takeVisited(sample, *process);
    if (!result) {
        const bool isWorthReading = isSleeper || sample.head.time < process->knownSince;
        result = readSample(record, attr, process, isWorthReading ? std::optional(m_visited.size()) : std::nullopt);
    } else if (result->note.thread != 0 && process->facts.python.layout) {
        useNote(*result, sample, attr);
    }
    const std::scoped_lock lock(m_sampleMutex);
    m_observed.push_back(std::move(*result));
}

std::optional<PythonSample> PythonSampler::takeVisited(const Sample& sample, const PythonProcess& process) {
    if (sample.cpu >= m_visited.size())
        return std::nullopt;
    const std::scoped_lock lock(m_sampleMutex);
    std::deque<PythonSample>& visited = m_visited[sample.cpu];
    const auto own = std::ranges::find_if(visited, [&](const PythonSample& other) {
        return other.time == sample.head.time && other.thread == sample.head.tid && other.process.get() == &process;
    });
    if (own == visited.end())
        return std::nullopt;
    PythonSample result = std::move(*own);
    visited.erase(visited.begin(), std::next(own));
    return result;
}

// Either the probe has copied the frames, or it learns from the visit that it asked for.
void PythonSampler::useNote(PythonSample& visited, const Sample& sample, const EventAttr& attr) {
    const ProbeNote note = std::exchange(visited.note, {});
    PythonProcess& process = *visited.process;
    if (note.content.empty()) {
        m_copier->learn(sample.head.pid, note.thread, *process.facts.python.layout, visited.reading);
    } else if (const std::optional<FrameCopy> copy = m_copier->copyIn(note, sample.head.pid)) {
        visited.reading = readerOf(process, m_visited.size())
                              .read(*copy, registerOf(sample, attr, stackPointerBit), sample.tail.userStack);
    }
}

std::optional<PythonSample> PythonSampler::take(Pid thread, Nanoseconds time) {
    const std::scoped_lock lock(m_sampleMutex);
    if (m_observed.empty() || m_observed.front().thread != thread || m_observed.front().time != time)
        return std::nullopt;
    PythonSample sample = std::move(m_observed.front());
    m_observed.pop_front();
    return sample;
}

}  // namespace ember
