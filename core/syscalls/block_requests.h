// Requests to block devices, from when the driver got them to when they were done.
#pragma once

#include "core/syscalls/system_calls.h"

namespace ember {

enum class BlockOperation : std::uint8_t { Read, Write, Flush, Discard, Other };

struct BlockRequest {
    std::uint32_t major = 0;
    std::uint32_t minor = 0;
    BlockOperation operation = BlockOperation::Other;
    ThreadId thread{};  // which issued it; often one of the kernel's
    std::uint64_t bytes = 0;
    Nanoseconds start = 0;
    std::optional<Nanoseconds> end;  // only where issue and completion surely belong together
    int error = 0;
};

CallCoverage blockCoverageOf(const Trace& trace);  // entries are issues, and exits completions

// A completion without an issue is no request: the kernel also reports one for each that a flush stood in for.
void forEachBlockRequest(const Trace& trace, const std::function<void(const BlockRequest&)>& visit);

}  // namespace ember
