#pragma once

#include "core/model/trace_format.h"

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace ember {

using Cpu = std::uint16_t;

// The CPU's record of the last branches before a sample: a stretch of Measurements::branches.
struct BranchRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const BranchRun&) const = default;
};

// The samples of one event, as columns in time order. An optional column is either empty or whole.
struct SampleTable {
    std::vector<StackId> stack;
    std::vector<ThreadId> thread;
    std::vector<Weight> weight;
    std::vector<Nanoseconds> time;     // optional; on the recording machine's clock
    std::vector<Cpu> cpu;              // optional
    std::vector<std::uint64_t> count;  // optional; how many samples a row stands for, where it is not one
    std::vector<BranchRun> branches;   // optional
    std::vector<PayloadId> payload;    // optional; a tracepoint's fields
    bool lasts =
        false;  // a row is a stretch of time that starts at `time` and is `weight` long, which a filter can cut

    std::size_t size() const { return stack.size(); }
    std::uint64_t countAt(std::size_t row) const { return count.empty() ? 1 : count[row]; }
    Nanoseconds timeAt(std::size_t row) const { return time.empty() ? latestTime : time[row]; }
    std::uint64_t totalCount() const;
    Weight totalWeight() const;

    // Restores time order. Samples of equal time keep their order.
    void sortByTime();

    bool operator==(const SampleTable&) const = default;
};

// What a weight counts.
enum class Unit : std::uint8_t { Occurrences, Time, Samples, Memory };

// How the stacks in user code were taken.
enum class StackKind : std::uint8_t { None, FramePointers, Dwarf, BranchRecords, Text };

struct Event {
    std::string name;               // as recorded: `cpu-clock/freq=999/u`
    Unit unit = Unit::Occurrences;  // Time is in nanoseconds, and Memory in bytes
    std::uint8_t decimals = 0;      // with 2, the weight 150 means 1.5; only imported weights have fractions
    StackKind stackKind = StackKind::None;
    std::uint32_t stackCopySize = 0;  // bytes a sample, for Dwarf
    bool isDerived = false;           // computed by us, not recorded
    bool hasSkid = false;             // a sample lands some instructions after the one that caused it
    bool isSummed = false;            // imported: its rows are sums of an unknown number of samples
    SampleTable samples;
    std::shared_ptr<const TraceFormat> format;  // of a tracepoint, if the recording has it
    std::vector<StackKind> stackKindOfSource;   // only where the sources of a merged recording differ in it
    bool excludesUser = false;
    bool excludesKernel = false;
    // The part of its time in which it had a counter, where that was recorded; or else 0. Weights are not scaled by it.
    double runningShare = 0;

    StackKind stackKindOf(SourceId source) const {
        return raw(source) < stackKindOfSource.size() ? stackKindOfSource[raw(source)] : stackKind;
    }
    bool hasFields() const { return format && !samples.payload.empty(); }
};

constexpr std::uint8_t maxDecimals = 9;

// The weight that means 1.
constexpr Weight weightOfOne(std::uint8_t decimals) {
    Weight one = 1;
    for (; decimals > 0; --decimals)
        one *= 10;
    return one;
}

// Derived from a schedule. Their stacks end in a frame for the thread's state, unless it ran there.
constexpr auto offCpuEventName = "off-cpu";
constexpr auto wallTimeEventName = "wall-time";

}  // namespace ember
