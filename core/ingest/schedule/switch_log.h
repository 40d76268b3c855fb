#pragma once

#include "core/ingest/process/process_tracker.h"
#include "core/ingest/schedule/marks.h"
#include "core/perfdata/metadata.h"

namespace ember {

// Buffers the scheduling records until all threads are known.
class SwitchLog {
public:
    // All records up to `flushedUntil` had been written when perf last drained its buffers.
    void read(const Record& record, const Metadata& metadata, Nanoseconds flushedUntil);
    SchedRecords finish(ProcessTracker& processes, const Metadata& metadata) &&;
    Nanoseconds lastTime() const { return m_entries.empty() ? 0 : m_entries.back().time; }
    void retire(Nanoseconds until);

private:
    struct Entry {
        Nanoseconds time = 0;
        Task task;
        Cpu cpu = unknownCpu;
        SchedMark::Kind kind{};
        ThreadState next = ThreadState::Unknown;
    };

    std::deque<Entry> m_entries;
    std::map<std::pair<Nanoseconds, Pid>, Task> m_parents;
    SchedRecords m_records;
};

}  // namespace ember
