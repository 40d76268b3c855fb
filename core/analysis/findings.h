// What stands out in a profile. Each kind of finding has one rule, and docs/window.md lists them.
#pragma once

#include "core/analysis/cost_table.h"

namespace ember {

// In the order in which they are told.
enum class FindingKind : std::uint8_t { Idle, HotFunction, Allocator, Kernel, Library, OneBusyThread, Spread };

struct Finding {
    FindingKind kind{};
    Weight weight = 0;                   // the figure, as a part of the whole cost
    std::optional<FunctionId> function;  // the hottest one, or the allocator's costliest
    std::optional<FunctionId> caller;    // the allocator's costliest
    ModuleId library{};
    ThreadId thread{};
    std::size_t count = 0;  // of threads with samples, or of the functions that make up half of the cost
};

// The costs of one selection, as cost_table.h gives them.
struct CostTables {
    const Costs& costs;
    std::span<const CostRow<FunctionId>> functions;
    std::span<const CostRow<ThreadId>> threads;
};

// Too few samples give none: their shares are noise.
std::vector<Finding> findingsOf(const Recording& recording, EventId event, const CostTables& tables);

// The kernel runs this in place of a thread when a CPU has nothing to do.
inline bool isIdleTask(const Thread& thread) {
    return thread.pid == 0 && thread.tid == 0 && thread.name.starts_with("swapper");
}

}  // namespace ember
