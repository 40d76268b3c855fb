#include "core/ingest/sliding_window.h"

#include "core/perfdata/framing.h"
#include "core/perfdata/resident_records.h"

#include <set>

namespace ember {
namespace {

constexpr std::uint64_t ofCommandLine = UINT64_MAX;  // a COMM record's subject, like a thread, or 0 for `exec`

}  // namespace

void WindowRecords::write(const std::function<void(std::string_view)>& append) const {
    std::vector<Numbered> sorted = earlier;
    std::ranges::sort(sorted, {}, [](const Numbered& record) { return record->first; });
    std::string start;
    for (const Numbered& record : sorted)
        start += record->second;
    append(start);
    for (const SharedBytes& block : blocks)
        append(*block);
}

SlidingWindow::SlidingWindow(LoadOptions options, Progress& progress)
    : m_ingest(openPipe(), "-", std::move(options), progress) {}

std::unique_ptr<BlockSource> SlidingWindow::openPipe() {
    auto pipe = std::make_unique<PipeBlocks>([this](const SharedBytes& block) { m_unsliced.push_back(block); });
    m_pipe = pipe.get();
    return pipe;
}

void SlidingWindow::advance(std::string_view bytes, std::size_t keptSlices, bool isLast) {
    m_pipe->append(bytes);
    if (isLast)
        m_pipe->close();
    m_ingest.feed();

    Slice& slice = m_slices.emplace_back(Slice{.end = m_ingest.fedUntil()});
    for (; m_unsliced.size() > m_ingest.heldBlocks(); m_unsliced.pop_front())
        slice.size += slice.blocks.emplace_back(m_unsliced.front())->size();
    m_size += slice.size;
    for (; m_slices.size() > keptSlices || (m_size > maxBytes && m_slices.size() > 1); m_slices.pop_front()) {
        m_size -= m_slices.front().size;
        m_start = m_slices.front().end;
        for (const SharedBytes& block : m_slices.front().blocks)
            expire(*block);
    }
    forgetEndedTasks();  // first, so one slice late: a thread's last samples follow its exit
    m_ingest.slide(m_slices.size());
}

WindowRecords SlidingWindow::records(Nanoseconds from) const {
    WindowRecords records{m_metadata};
    records.earlier.push_back(std::make_shared<WindowRecords::Numbered::element_type>(0, m_pipe->header()));
    for (const auto& [pid, process] : m_processes)
        std::ranges::copy(process.records | std::views::values, std::back_inserter(records.earlier));
    Nanoseconds start = m_start;
    for (const Slice& slice : m_slices) {
        for (const SharedBytes& block : slice.blocks)
            records.blocks.push_back(start < from ? withoutEarlier(*block, from) : block);
        start = slice.end;
    }
    return records;
}

SharedBytes SlidingWindow::withoutEarlier(const std::string& block, Nanoseconds from) const {
    using enum RecordType;
    const EventList& events = metadata().events;
    std::string kept;
    for (Bytes rest = asBytes(block); !rest.empty();) {
        const Bytes start = rest;
        const Record record = takeRecord(rest, metadata().order).value();
        ByteReader body(record.body, metadata().order);
        Nanoseconds time = from;
        if (const std::optional<EventId> event = record.type == Sample ? events.ownerOfSample(body) : std::nullopt)
            time = SampleHead::read(body, events[*event]).time;
        else if (record.type == Switch || record.type == SwitchCpuWide || record.type == Lost ||
                 record.type == LostSamples)
            time = events.trailerOf(body).time.value_or(from);
        if (time >= from)
            kept += asText(start.first(start.size() - rest.size()));
    }
    return std::make_shared<const std::string>(std::move(kept));
}

void SlidingWindow::expire(const std::string& block) {
    for (Bytes rest = asBytes(block); !rest.empty();) {
        const Bytes start = rest;
        const Record record = takeRecord(rest, m_pipe->metadata.order).value();
        try {
            keepIfLasting(record, asText(start.first(start.size() - rest.size())));
        } catch (const ReadError&) {
            continue;  // it was counted when it was ingested
        }
    }
}

// A newer record replaces one about the same thread or address, so a long-lived process takes no more memory.
void SlidingWindow::keepIfLasting(const Record& record, std::string_view bytes) {
    const std::endian order = m_pipe->metadata.order;
    const auto numberedAs = [&](std::string_view kept) {
        return std::make_shared<WindowRecords::Numbered::element_type>(++m_expiredRecords, kept);
    };
    const auto numbered = [&] { return numberedAs(bytes); };
    if (record.type == RecordType::Mmap || record.type == RecordType::Mmap2) {
        const MmapRecord mmap = MmapRecord::read(record, order);
        // Code that is moved to huge pages is still named by the file's mapping beneath.
        const bool isOfFile = !mmap.buildId.empty() || (mmap.inode.isKnown() && !mmap.path.ends_with(" (deleted)"));
        m_processes[mmap.pid].records[{isOfFile ? RecordType::Mmap2 : RecordType::Mmap, raw(mmap.start)}] = numbered();
    } else if (record.type == RecordType::KernelSymbol) {
        const KernelSymbolRecord symbol = KernelSymbolRecord::read(record, order);
        m_processes[ProcessTracker::kernel].records[{record.type, raw(symbol.start)}] = numbered();
    } else if (record.type == RecordType::Comm) {
        const CommRecord comm = CommRecord::read(record, order);
        const std::uint64_t ofName = comm.isExec ? 0 : comm.tid;
        m_processes[comm.pid].records[{record.type, comm.commandLine.empty() ? ofName : ofCommandLine}] = numbered();
        if (comm.isExec)
            m_processes[comm.pid].forkedFrom.reset();
    } else if (record.type == RecordType::Fork) {
        const ForkRecord fork = ForkRecord::read(record, order);
        m_processes[fork.pid].records[{record.type, fork.tid}] = numbered();
        if (fork.pid == fork.tid && !fork.isSynthesized)
            m_processes[fork.pid].forkedFrom = fork.parentPid;
    } else if (isResidentRecord(record)) {
        for (const ResidentSet& set : readResidentRecord(record, order))
            m_processes[set.pid].records[{record.type, 0}] = numberedAs(encodeResidentRecords({&set, 1}));
    } else if (record.type >= RecordType::Attr &&
               (record.type != RecordType::FinishedRound || isScriptRecord(record))) {
        m_metadata.push_back(numbered());
    }
}

// A daemon lives on with the mappings of its dead parent.
void SlidingWindow::forgetEndedTasks() {
    const ProcessTracker& tracker = m_ingest.processes();
    std::set<Pid> parents;
    for (const auto& [pid, process] : m_processes) {
        if (process.forkedFrom)
            parents.insert(*process.forkedFrom);
    }
    erase_if(m_processes, [&](const auto& entry) {
        return entry.first != ProcessTracker::kernel && !tracker.knows(entry.first) && !parents.contains(entry.first);
    });
    for (auto& process : m_processes) {
        std::erase_if(process.second.records, [&](const auto& entry) {
            const auto [type, subject] = entry.first;
            const Task task{process.first, Pid(subject)};
            const bool isOfThread =
                (type == RecordType::Fork || type == RecordType::Comm) && subject != 0 && subject != ofCommandLine;
            return isOfThread && task.tid != task.pid && !tracker.knows(task);
        });
    }
}

}  // namespace ember
