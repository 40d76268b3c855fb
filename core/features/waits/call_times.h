// How long system calls and block requests took. Those count that a filter's threads began in its range of time, each
// whole. Its steps on stacks and CPUs do not apply.
#pragma once

#include "core/features/waits/durations.h"
#include "core/query/filter/filter.h"
#include "core/syscalls/block_requests.h"

namespace ember {

struct CallTimes {
    Durations durations;
    std::uint64_t untimed = 0;            // beside those: the ones whose start or end is not known
    std::map<int, std::uint64_t> errors;  // by errno

    std::uint64_t count() const { return durations.count + untimed; }
    std::uint64_t errorCount() const;
};

struct SystemCallTimes {
    std::string name;
    CallTimes times;
};

struct BlockTimes {
    std::uint32_t major = 0;
    std::uint32_t minor = 0;
    BlockOperation operation{};
    std::uint64_t bytes = 0;
    CallTimes times;
};

// Each by falling total time, then count.
std::vector<SystemCallTimes> systemCallTimes(const Recording& recording, const Filter& filter);
std::vector<BlockTimes> blockTimes(const Recording& recording, const Filter& filter);

}  // namespace ember
