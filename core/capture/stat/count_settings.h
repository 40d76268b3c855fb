#pragma once

#include "core/capture/plan/record_settings.h"
#include "core/features/counters/top_down_tree.h"

namespace ember {

enum class Aggregation : std::uint8_t { Whole, PerCpu, PerCore, PerDie, PerSocket, PerNode, PerThread };

constexpr int maxRepeats = 10'000;  // also used for -r 0, perf's "for ever"

// What the user asked to count.
struct CountSettings {
    Target target;
    Timing timing;
    QStringList events;   // in perf's syntax; empty for the defaults
    int detail = 0;       // adds cache events, as perf's -d does up to three times
    QStringList metrics;  // perf's own, or groups of them
    Aggregation aggregation = Aggregation::Whole;
    bool countsSystemToo = false;  // in addition to a program or process

    int repeats = 1;
    std::optional<std::chrono::milliseconds> interval;
    std::optional<std::uint64_t> leaderPeriod;  // read all counters at this period of the first event

    int topDownLevel = 0;
    const TopDownNode* drilledNode = nullptr;  // count only its children
    bool drillsToBottleneck = false;           // run again for the children of each node on its path

    bool operator==(const CountSettings&) const = default;
};

}  // namespace ember
