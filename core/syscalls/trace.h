#pragma once

#include "core/model/recording.h"

namespace ember {

// The data that pairing reads, from a recording or from one that is still loading. It must not outlive that data.
struct Trace {
    explicit Trace(const Recording& recording) : Trace(recording.measurements(), &recording.names()) {}
    explicit Trace(const Measurements& all, const Names* allNames = nullptr);

    Bytes payload(PayloadId id) const { return measurements->payloads[id]; }
    const Origin& originOf(const Thread& thread) const;
    // Whether records of the thread are known to be lost in `span`, so that an entry and an exit may not belong
    // together. It needs a schedule.
    bool hasLossIn(ThreadId thread, TimeSpan span) const;
    // Whether recording was paused and resumed in `span`. Then too, an exit may belong to a later entry.
    bool hasPauseIn(ThreadId thread, TimeSpan span) const;
    // Whether the schedule shows the thread running throughout `span`.
    bool ranThrough(ThreadId thread, TimeSpan span) const;
    // Whether the schedule covers `span` and shows a single wait, so the thread did not make several calls in a row.
    bool waitedOnceIn(ThreadId thread, TimeSpan span) const;
    // Whether the stack enters the kernel by `int $0x80`, with which even a 64-bit program makes 32-bit calls.
    bool entersByInt80(StackId stack) const;
    bool hasUntimedLosses() const { return hasLosses && measurements->schedule.isEmpty(); }

    const Measurements* measurements;
    const Names* names;                   // null while it is being loaded
    Table<ThreadId, ThreadId> firstRows;  // `execve` returns in a different thread row than it entered
    bool hasLosses;
};

// The name, such as `sys_enter_read`, of a tracepoint of `system` that has fields and times; otherwise empty.
std::string_view tracepointIn(std::string_view system, const Event& event);
// Whether only some of its hits were recorded, as with `perf record -F`. Then none can be paired.
bool isSubsampled(const Event& event);

}  // namespace ember
