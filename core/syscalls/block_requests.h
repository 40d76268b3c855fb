// Block device requests, from issue to completion.
#pragma once

#include "core/syscalls/system_calls.h"

namespace ember {

enum class BlockOperation : std::uint8_t { Read, Write, Flush, Discard, Other };

struct BlockRequest {
    std::uint32_t major = 0;
    std::uint32_t minor = 0;
    BlockOperation operation = BlockOperation::Other;
    ThreadId thread{};  // the issuer; often a kernel thread
    std::uint64_t bytes = 0;
    Nanoseconds start = 0;
    std::optional<Nanoseconds> end;  // only where issue and completion surely belong together
    int error = 0;
};

CallCoverage blockCoverageOf(const Trace& trace);  // entries are issues, and exits completions

// A completion without an issue is skipped: the kernel also reports one for each request that a flush covered.
void forEachBlockRequest(const Trace& trace, const std::function<void(const BlockRequest&)>& visit);

}  // namespace ember
