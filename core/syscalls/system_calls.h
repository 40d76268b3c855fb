// System calls, put together from the samples of their entries and exits.
#pragma once

#include "core/syscalls/trace.h"

namespace ember {

// The first of the kernel's five internal codes, from ERESTARTSYS on, for a call that a signal interrupted.
constexpr int restartError = 512;

struct SystemCall {
    std::string_view name;
    ThreadId thread{};
    StackId stack{};                                        // empty if stacks were not recorded
    Nanoseconds start = 0;                                  // without an entry, the time of the exit
    std::optional<Nanoseconds> end;                         // only where entry and exit surely belong together
    std::optional<std::array<std::uint64_t, 2>> arguments;  // the first two; nothing without an entry
    std::optional<std::int64_t> result;                     // nothing without an exit

    int error() const;  // its errno, or `restartError` for all five, or 0
};

// Whether entry and exit tracepoints were enabled, even if they never fired.
struct CallCoverage {
    bool hasEntries = false;
    bool hasExits = false;
    bool isSubsampled = false;
};

// For the system calls whose names start with `prefix`.
CallCoverage coverageOf(const Trace& trace, std::string_view prefix = {});

// Whether there are 32-bit programs whose calls the recorded tracepoints cannot see.
bool misses32BitCalls(const Trace& trace);

// From `syscalls:*` and `raw_syscalls:*`; a call that is in both is visited once. Calls are not in time order, and a
// call's name is valid only during the visit.
void forEachSystemCall(const Trace& trace, const std::function<void(const SystemCall&)>& visit);

}  // namespace ember
