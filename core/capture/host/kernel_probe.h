// What this machine's kernel says about its events.
#pragma once

#include "core/features/events/machine.h"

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

// Tries perf_event_open, since capabilities and containers override the kernel's settings. Returns its errno, or 0.
int refusalOfEvent(const EventRequest& request);

inline bool canOpenEvent(const EventRequest& request) {
    return refusalOfEvent(request) == 0;
}

// The hardware, software and cache events that every kernel knows, by perf's names.
const QMap<QString, EventRequest>& genericEvents();

// A large machine has hundreds of uncore PMUs, which only count.
enum class PmuChoice : std::uint8_t { All, WithoutUncore };
QMap<QString, Pmu> readPmus(PmuChoice choice);

// Without white space at its ends; empty if it cannot be read.
QString contentOfKernelFile(const QString& path);

}  // namespace ember
