#pragma once

#include "core/model/recording.h"

namespace ember {

// What pairing reads, of a recording or of one that is still being loaded. It refers to that.
struct Trace {
    explicit Trace(const Recording& recording) : Trace(recording.measurements()) {}
    explicit Trace(const Measurements& measurements);

    Bytes payload(PayloadId id) const { return (*payloads)[id]; }
    // Whether records of the thread are known to be missing in there, so that a start and an end may not belong
    // together. Only a schedule tells.
    bool hasLossIn(ThreadId thread, TimeSpan span) const;
    // Whether the schedule shows the thread on its CPU all the while.
    bool ranThrough(ThreadId thread, TimeSpan span) const;
    bool hasUnplacedLosses() const { return hasLosses && schedule->isEmpty(); }

    const Table<EventId, Event>* events;
    const Schedule* schedule;
    const Payloads* payloads;
    std::string architecture;
    std::size_t threadCount;
    Table<ThreadId, ThreadId> firstRows;  // `execve` returns in another row than the one that called it
    bool hasLosses;
};

// `sys_enter_read` for a tracepoint of that system whose fields and times can be read; otherwise empty.
std::string_view tracepointIn(std::string_view system, const Event& event);
// Whether only some of its hits were recorded, as with `perf record -F`. Then none can be paired.
bool isThinned(const Event& event);

}  // namespace ember
