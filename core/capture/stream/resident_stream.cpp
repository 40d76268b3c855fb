#include "core/capture/stream/resident_stream.h"

#include "core/perfdata/resident_records.h"
#include "core/perfdata/side_records.h"

namespace ember {

void ResidentStream::noteRecord(const Record& record) {
    if (record.type == RecordType::Comm && !m_isSelective) {
        const CommRecord comm = CommRecord::read(record, std::endian::native);
        if (m_followed.insert(comm.pid).second || comm.isExec)
            m_watch.follow({.pid = comm.pid, .isNew = comm.isExec});
    } else if (record.type == RecordType::Fork || record.type == RecordType::Exit) {
        const ForkRecord task = ForkRecord::read(record, std::endian::native);
        if (task.pid != task.tid || task.isSynthesized)
            return;
        // An exit too is worth a look at once.
        if (m_followed.erase(task.pid) > 0 || !m_isSelective)
            m_watch.follow({.pid = task.pid, .isNew = record.type == RecordType::Fork});
    }
}

void ResidentStream::noteSample(const LocatedSample& sample) {
    if (m_isSelective && sample.task.pid > 0 && m_followed.insert(sample.task.pid).second)
        m_watch.follow({.pid = sample.task.pid});
}

void ResidentStream::endRound() {
    if (const std::vector<ResidentSet> sets = m_watch.take(); sets.empty())
        m_writer.copy({RecordType::FinishedRound});
    else
        write(sets);
}

void ResidentStream::flush() {
    write(m_watch.take());
}

void ResidentStream::write(std::span<const ResidentSet> sets) {
    for (const std::string& body : encodeResidentBodies(sets))
        m_writer.copy({RecordType::FinishedRound, 0, asBytes(body)});
}

}  // namespace ember
