#pragma once

#include "core/model/samples.h"

#include <memory>

namespace ember {

// What a weight counts.
enum class Unit : std::uint8_t { Occurrences, Time, Samples, Memory };

// The call graph method for user code.
enum class StackKind : std::uint8_t { None, FramePointers, Dwarf, BranchRecords, Text };

struct Event {
    std::string name;               // as recorded: `cpu-clock/freq=999/u`
    Unit unit = Unit::Occurrences;  // Time is in nanoseconds, and Memory in bytes
    std::uint8_t decimals = 0;      // with 2, the weight 150 means 1.5; only imported weights have fractions
    StackKind stackKind = StackKind::None;
    std::uint32_t stackCopySize = 0;  // bytes for each sample, for Dwarf
    bool isDerived = false;           // computed by us, not recorded
    bool hasSkid = false;             // a sample lands some instructions after the one that caused it
    bool isSummed = false;            // imported: each row is the sum of an unknown number of samples
    SampleTable samples;
    std::shared_ptr<const TraceFormat> format;  // of a tracepoint, if the recording has it
    std::vector<StackKind> stackKindOfSource;   // only if the sources of a merged recording differ
    bool excludesUser = false;
    bool excludesKernel = false;
    // time_running over time_enabled, if recorded; or else 0. Weights are not scaled for multiplexing.
    double runningShare = 0;
    // Allocations were sampled once in so many bytes on average, so weights are estimates. 0 if each was recorded.
    std::uint64_t sampledEvery = 0;

    StackKind stackKindOf(SourceId source) const {
        return raw(source) < stackKindOfSource.size() ? stackKindOfSource[raw(source)] : stackKind;
    }
    bool hasFields() const { return format && !samples.payload.empty(); }
};

constexpr std::uint8_t maxDecimals = 9;

// The stored weight that represents 1.0.
constexpr Weight weightOfOne(std::uint8_t decimals) {
    Weight one = 1;
    for (; decimals > 0; --decimals)
        one *= 10;
    return one;
}

// The events derived from a schedule. Their stacks end in a thread state frame, unless the thread was running.
constexpr auto offCpuEventName = "off-cpu";
constexpr auto wallTimeEventName = "wall-time";

}  // namespace ember
