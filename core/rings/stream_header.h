#pragma once

#include "core/rings/kernel_access.h"
#include "core/rings/ring_request.h"

#include <span>

namespace ember {

struct ListedEvent {
    RingEvent event;
    std::vector<std::uint64_t> ids;
    bool isTwin = false;  // it gets an attr, but no name. Twins come last
};

std::uint64_t nowOn(clockid_t clock);  // in nanoseconds

// How perf's pipe format begins: its magic, the events, the features, and the formats of the tracepoints.
std::string streamHeaderOf(KernelAccess& kernel, std::span<const ListedEvent> events, const RingRequest& request);

// A record has room for 64 KiB, so a longer command loses its end.
std::string commandLineRecord(std::span<const std::string> words);

// The path of one of the files that tracefs has for `system:name`.
std::string tracepointFile(std::string name, const char* file);

}  // namespace ember
