#pragma once

#include <linux/perf_event.h>

#include <cstdint>

namespace ember {

struct EventRequest {
    perf_type_id type = PERF_TYPE_SOFTWARE;
    std::uint64_t config = PERF_COUNT_SW_CPU_CLOCK;
    bool isSampled = false;  // some virtual machines can count an event but not sample it
    bool includesKernel = false;
    bool isForWholeCpu = false;
    bool hasBranchRecords = false;
};

// Tries perf_event_open, since capabilities and containers override the kernel's settings.
bool canOpenEvent(const EventRequest& request);

}  // namespace ember
