// What stands out in a profile. Each kind of finding has one rule, and docs/window.md lists them.
#pragma once

#include "core/features/waits/stalls.h"
#include "core/model/source_line.h"
#include "core/query/profile.h"

namespace ember {

// In the order in which they are reported.
enum class FindingKind : std::uint8_t {
    Idle,
    Starved,
    Stall,
    Blocked,
    Runnable,
    HotLine,
    HotOwnFunction,
    HotFunction,
    Allocator,
    Kernel,
    Library,
    OneBusyThread,
    Spread,
    HeapGrowth,
    MappedGrowth,
    HeapPeak,
    MappedPeak,
    HeapChurn
};

// Of a finding about an owner of memory.
struct HeapFacts {
    EventId event{};     // in which Source shows the owner's line
    Weight ofOwner = 0;  // in the finding's measure; of a churn, the allocator's CPU time
    Weight ofAll = 0;
    Nanoseconds duration = 0;  // of a growth
    Weight cpuTime = 0;        // of which a churn's weight is a part
    bool isTemporary = false;  // most of the owner's allocations are
};

struct Finding {
    FindingKind kind{};
    Weight weight = 0;                   // the part of the total cost that it is about
    std::optional<FunctionId> function;  // the hottest one, the allocator's costliest, a stall's, or a state frame
    std::optional<FunctionId> caller;    // the own function that leads to most of it
    SourceLine line;                     // in `function`
    bool includesCalls = false;          // much of that function's cost is in the library code that it calls
    std::optional<Stall> stall;
    Nanoseconds running = 0;  // of starved threads
    Nanoseconds runnable = 0;
    ModuleId library{};
    ThreadId thread{};
    std::size_t count = 0;  // of threads with samples, of stalls, or of the functions that make up half of the cost
    HeapFacts heap;
    bool suggestsHeapProfile = false;  // the recording has none, and one could see this allocator
};

// With too few samples, whose shares are noise, only the schedule gives any. It may read debug information.
std::vector<Finding> findingsOf(const Profile& profile, Progress& progress);
inline std::vector<Finding> findingsOf(const Profile& profile) {
    Progress progress;
    return findingsOf(profile, progress);
}

// Only those about the heap and mappings. Under one of their events there are no others.
std::vector<Finding> heapFindingsOf(const Profile& profile, Progress& progress);

// The kernel runs this in place of a thread when a CPU has nothing to do.
inline bool isIdleTask(const Thread& thread) {
    return thread.pid == 0 && thread.tid == 0 && thread.name.starts_with("swapper");
}

}  // namespace ember
