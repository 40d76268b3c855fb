#pragma once

#include "core/model/recording.h"

namespace ember {

// What pairing reads, of a recording or of one that is still being loaded. It refers to that.
struct Trace {
    explicit Trace(const Recording& recording) : Trace(recording.measurements(), &recording.names()) {}
    explicit Trace(const Measurements& all, const Names* allNames = nullptr);

    Bytes payload(PayloadId id) const { return measurements->payloads[id]; }
    const Origin& originOf(const Thread& thread) const;
    // Whether records of the thread are known to be missing in there, so that a start and an end may not belong
    // together. Only a schedule tells.
    bool hasLossIn(ThreadId thread, TimeSpan span) const;
    // Whether recording was paused and resumed in there. Then too, an end may be that of a later start.
    bool hasPauseIn(ThreadId thread, TimeSpan span) const;
    // Whether the schedule shows the thread on its CPU all the while.
    bool ranThrough(ThreadId thread, TimeSpan span) const;
    // Whether it shows all that time, with a single wait. So the thread did not make one call after another.
    bool waitedOnceIn(ThreadId thread, TimeSpan span) const;
    // Whether the stack enters the kernel by `int $0x80`, with which even a 64-bit program makes 32-bit calls.
    bool entersByInt80(StackId stack) const;
    bool hasUnplacedLosses() const { return hasLosses && measurements->schedule.isEmpty(); }

    const Measurements* measurements;
    const Names* names;                   // null while it is being loaded
    Table<ThreadId, ThreadId> firstRows;  // `execve` returns in another row than the one that called it
    bool hasLosses;
};

// `sys_enter_read` for a tracepoint of that system whose fields and times can be read; otherwise empty.
std::string_view tracepointIn(std::string_view system, const Event& event);
// Whether only some of its hits were recorded, as with `perf record -F`. Then none can be paired.
bool isThinned(const Event& event);

}  // namespace ember
