// The locks of user code, as their futex calls show them.
#pragma once

#include "core/query/filter/filter.h"

namespace ember {

enum class LockKind : std::uint8_t { Unknown, Mutex, ConditionVariable, Join, Semaphore, ReadWriteLock, Barrier };

// The calls that one stack made on a lock.
struct LockUse {
    StackId stack{};  // without the kernel's frames; empty if stacks were not recorded
    std::uint64_t count = 0;
    Nanoseconds waited = 0;
};

struct Lock {
    SourceId source{};
    Pid pid = 0;
    ProcessAddress address{};  // of its futex word
    std::string variable;      // `queue+40`; empty unless it is a global
    LockKind kind = LockKind::Unknown;
    std::uint64_t waits = 0;
    Nanoseconds waited = 0;
    Nanoseconds longest = 0;
    std::uint64_t timeouts = 0;      // among the waits
    std::uint64_t untimed = 0;       // beside them: those whose end is not known
    std::vector<LockUse> waiters;    // by falling time; an untimed wait gives a row, but adds nothing to it
    std::vector<LockUse> releasers;  // the calls that woke a thread, by falling count
    std::uint32_t program = 0;       // as in Thread

    ProcessKey process() const { return {source, pid, program}; }
};

// Those that were waited for, by falling time. Waits are cut to the filter's range of time. Its threads choose among
// the waiters only, since whoever kept them waiting is another. Its steps on stacks and CPUs do not apply.
std::vector<Lock> locksOf(const Recording& recording, const Filter& filter);

}  // namespace ember
