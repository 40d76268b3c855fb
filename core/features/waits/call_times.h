// The latencies of system calls and block requests. A call is counted in full if a selected thread started it within
// the time range. Filter steps on stacks and CPUs do not apply.
#pragma once

#include "core/features/waits/durations.h"
#include "core/query/filter/filter.h"
#include "core/syscalls/block_requests.h"

namespace ember {

struct CallTimes {
    Durations durations;
    std::uint64_t untimed = 0;            // further calls, whose start or end is unknown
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

// Each by descending total time, then count.
std::vector<SystemCallTimes> systemCallTimes(const Recording& recording, const Filter& filter);
std::vector<BlockTimes> blockTimes(const Recording& recording, const Filter& filter);

}  // namespace ember
