#include "core/capture/record/sliding_stream.h"

#include "core/capture/plan/output_check.h"
#include "core/perfdata/file_header.h"
#include <ranges>

namespace ember {
namespace {

constexpr std::size_t maxSliceBytes = SlidingStream::maxBytes / 8;
// perf drains one CPU after another, so a process's records can follow its exit.
constexpr std::uint64_t slicesOfGrace = 2;

}  // namespace

void SlidingStream::append(std::string_view data) {
    m_unread += data;
    std::string_view rest = m_unread;
    if (m_preamble.empty() && rest.size() >= pipeHeaderSize) {
        m_order = byteOrderOfPerfData(rest);
        m_preamble = rest.substr(0, pipeHeaderSize);
        rest.remove_prefix(pipeHeaderSize);
    }
    for (std::size_t size = 0; !m_preamble.empty() && (size = sizeOfRecordAt(rest)) > 0; rest.remove_prefix(size)) {
        const RecordType type{ByteReader(asBytes(rest), m_order).u32("record type")};
        const bool describesEvents = type >= RecordType::Attr && type != RecordType::FinishedRound;
        (describesEvents ? m_preamble : m_current) += rest.substr(0, size);
        m_hasEvents |= type == RecordType::FinishedRound;
        if (m_current.size() > maxSliceBytes)
            closeSlice();
    }
    m_unread.erase(0, m_unread.size() - rest.size());
}

std::size_t SlidingStream::sizeOfRecordAt(std::string_view data) const {
    if (data.size() < RecordHeader::wireSize)
        return 0;
    ByteReader reader(asBytes(data), m_order);
    const RecordHeader header = RecordHeader::read(reader);
    std::size_t size = std::max<std::size_t>(header.size, RecordHeader::wireSize);
    if (header.type == RecordType::TracingData && reader.left() >= 4)
        size += reader.u32("tracing data size");
    return size <= data.size() ? size : 0;
}

SlidingStream::Pieces SlidingStream::cut() {
    closeSlice();
    if (!m_hasEvents)
        return {};
    std::vector<const Kept*> kept;
    for (const auto& [pid, process] : m_processes) {
        for (const Kept& record : process.records | std::views::values)
            kept.push_back(&record);
    }
    std::ranges::sort(kept, {}, &Kept::first);
    std::string start = m_preamble;
    for (const Kept* record : kept)
        start += record->second;
    Pieces pieces{std::make_shared<const std::string>(std::move(start))};
    pieces.insert(pieces.end(), m_slices.begin(), m_slices.end());
    return pieces;
}

void SlidingStream::closeSlice() {
    m_bytes += m_current.size();
    m_slices.push_back(std::make_shared<const std::string>(m_current));
    m_current.clear();
    for (; m_slices.size() > m_mostSlices || m_bytes > maxBytes; m_slices.pop_front()) {
        m_bytes -= m_slices.front()->size();
        retire(*m_slices.front());
    }
}

void SlidingStream::retire(const std::string& slice) {
    for (std::string_view rest = slice; !rest.empty();) {
        const std::string_view bytes = rest.substr(0, sizeOfRecordAt(rest));
        rest.remove_prefix(bytes.size());
        ByteReader reader(asBytes(bytes), m_order);
        const RecordHeader header = RecordHeader::read(reader);
        try {
            remember({header.type, header.misc, reader.rest()}, bytes);
        } catch (const ReadError&) {
            continue;  // the loader counted it while its slice was in sight
        }
    }
    ++m_retiredSlices;
    forgetDeadProcesses();
}

// A newer record takes the place of one about the same thread or address, so a long life needs no more room.
void SlidingStream::remember(const Record& record, std::string_view bytes) {
    const auto keep = [&](Pid pid, RecordType type, std::uint64_t subject) {
        m_processes[pid].records[{type, subject}] = {m_retiredRecords++, std::string(bytes)};
    };
    if (record.type == RecordType::Mmap || record.type == RecordType::Mmap2) {
        const MmapRecord mmap = MmapRecord::read(record, m_order);
        // Code that is moved to huge pages is still named by the file's mapping beneath.
        const bool isOfFile = !mmap.buildId.empty() || (mmap.inode.isKnown() && !mmap.path.ends_with(" (deleted)"));
        keep(mmap.pid, isOfFile ? RecordType::Mmap2 : RecordType::Mmap, raw(mmap.start));
    } else if (record.type == RecordType::Comm) {
        const CommRecord comm = CommRecord::read(record, m_order);
        keep(comm.pid, RecordType::Comm, comm.isExec ? UINT64_MAX : comm.tid);
        if (comm.isExec)
            m_processes[comm.pid].forkedFrom.reset();
    } else if (record.type == RecordType::Fork || record.type == RecordType::Exit) {
        const ForkRecord task = ForkRecord::read(record, m_order);  // an exit has the same fields
        const std::uint64_t time = ByteReader(record.body, m_order).ahead(16, "ids").u64("time");
        if (record.type == RecordType::Fork)
            keep(task.pid, RecordType::Fork, task.tid);
        Process& process = m_processes[task.pid];
        if (record.type == RecordType::Fork && task.pid == task.tid) {
            process.startTime = time;
            process.forkedFrom = task.wasAlreadyRunning ? std::nullopt : std::optional(task.parentPid);
        } else if (record.type == RecordType::Exit && task.pid == task.tid) {
            process.exitTime = time;
            process.exitSlice = m_retiredSlices;
        } else if (record.type == RecordType::Exit) {
            process.records.erase({RecordType::Fork, task.tid});
            process.records.erase({RecordType::Comm, task.tid});
        }
    }
}

// A daemon lives on with the mappings of its dead parent.
void SlidingStream::forgetDeadProcesses() {
    std::vector<Pid> parents;
    for (const auto& [pid, process] : m_processes) {
        if (process.forkedFrom)
            parents.push_back(*process.forkedFrom);
    }
    std::ranges::sort(parents);
    erase_if(m_processes, [&](const auto& entry) {
        const Process& process = entry.second;
        const bool isDead = process.exitTime > process.startTime && m_retiredSlices > process.exitSlice + slicesOfGrace;
        return process.records.empty() || (isDead && !std::ranges::binary_search(parents, entry.first));
    });
}

}  // namespace ember
