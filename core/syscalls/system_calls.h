// System calls, put together from the samples of their entries and exits.
#pragma once

#include "core/syscalls/trace.h"

namespace ember {

// The kernel has five codes of its own, from this one on, for a call that a signal cut short.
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

// Which halves of a call were asked for, whether or not any came.
struct CallCoverage {
    bool hasEntries = false;
    bool hasExits = false;
    bool isThinned = false;
};

// Of the calls whose names start like that.
CallCoverage coverageOf(const Trace& trace, std::string_view prefix = {});

// Whether there are 32-bit programs whose calls the recorded tracepoints cannot see.
bool misses32BitCalls(const Trace& trace);

// From `syscalls:*` and `raw_syscalls:*`; a call that both tell of comes once. The order is not that of time, and a
// name lasts only for the visit.
void forEachSystemCall(const Trace& trace, const std::function<void(const SystemCall&)>& visit);

}  // namespace ember
