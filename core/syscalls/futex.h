#pragma once

#include "core/syscalls/system_calls.h"

namespace ember {

// The futex operation of a system call.
struct FutexRequest {
    ProcessAddress address{};
    bool isWait = false;       // or else it wakes
    bool countsWoken = false;  // its result says how many threads it woke
};

// Nothing for any other call, and for one whose entry is missing.
std::optional<FutexRequest> futexRequestOf(const SystemCall& call);

}  // namespace ember
