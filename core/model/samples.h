// The samples of one event, and the one list of their columns.
#pragma once

#include "core/model/labels.h"
#include "core/model/trace_format.h"

#include <tuple>
#include <vector>

namespace ember {

using Cpu = std::uint16_t;
constexpr Cpu unknownCpu = UINT16_MAX;

// A sample's branch stack (LBR): a range of Measurements::branches.
struct BranchRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const BranchRun&) const = default;
};

// Columns in time order. An optional column is either empty or has a value for each row.
struct SampleTable {
    std::vector<StackId> stack;
    std::vector<ThreadId> thread;
    std::vector<Weight> weight;
    std::vector<Nanoseconds> time;  // on the recording machine's clock
    std::vector<Cpu> cpu;
    std::vector<std::uint64_t> count;  // how many samples a row stands for
    std::vector<BranchRun> branches;
    std::vector<PayloadId> payload;     // a tracepoint's fields
    std::vector<std::uint32_t> joined;  // how many of the stack's outer locations are from another sample's
    std::vector<LabelSetId> labels;
    std::vector<ProcessAddress> dataAddress;  // of the memory that it touched; 0 if unknown
    std::vector<std::uint32_t> latency;       // of that access, in cycles; 0 if unknown
    std::vector<std::uint64_t> dataSource;    // the kernel's perf_mem_data_src; 0 if unknown
    bool hasDuration = false;                 // a row starts at `time` and lasts `weight`, so a time filter clips it

    std::size_t size() const { return stack.size(); }
    std::uint64_t countAt(std::size_t row) const { return count.empty() ? 1 : count[row]; }
    Nanoseconds timeAt(std::size_t row) const { return time.empty() ? latestTime : time[row]; }
    std::uint32_t joinedAt(std::size_t row) const { return joined.empty() ? 0 : joined[row]; }
    LabelSetId labelsAt(std::size_t row) const { return labels.empty() ? LabelSetId::Empty : labels[row]; }
    std::uint64_t totalCount() const;
    Weight totalWeight() const;

    // An optional column that only one of the tables has is filled with its default for the other's rows.
    void append(const SampleTable& more);
    void appendRow(const SampleTable& from, std::size_t row);
    // Empties the optional columns that lack a value for some row.
    void dropIncompleteColumns();
    // Samples of equal time keep their order.
    void sortByTime();

    bool operator==(const SampleTable&) const = default;
};

// Its values are numbers, addresses or ids. A text is a column of PayloadId.
template <class Value>
struct SampleColumn {
    const char* name = nullptr;  // its key in saved files, so it never changes
    std::vector<Value> SampleTable::* values = nullptr;
    std::optional<Value> defaultValue;  // only an optional column has one
};

// Appending, sorting, merging, renumbering, validating and saving all go by this list.
inline constexpr std::tuple sampleColumns{
    SampleColumn<StackId>{"stack", &SampleTable::stack},
    SampleColumn<ThreadId>{"thread", &SampleTable::thread},
    SampleColumn<Weight>{"weight", &SampleTable::weight},
    SampleColumn<Nanoseconds>{"time", &SampleTable::time, 0},
    SampleColumn<Cpu>{"cpu", &SampleTable::cpu, unknownCpu},
    SampleColumn<std::uint64_t>{"count", &SampleTable::count, 1},
    SampleColumn<BranchRun>{"branches", &SampleTable::branches, BranchRun()},
    SampleColumn<PayloadId>{"payload", &SampleTable::payload, PayloadId::Empty},
    SampleColumn<std::uint32_t>{"joined", &SampleTable::joined, 0},
    SampleColumn<LabelSetId>{"labels", &SampleTable::labels, LabelSetId::Empty},
    SampleColumn<ProcessAddress>{"data_address", &SampleTable::dataAddress, ProcessAddress()},
    SampleColumn<std::uint32_t>{"latency", &SampleTable::latency, 0},
    SampleColumn<std::uint64_t>{"data_source", &SampleTable::dataSource, 0},
};
static_assert(sizeof(SampleTable) < (std::tuple_size_v<decltype(sampleColumns)> + 1) * sizeof(std::vector<Weight>),
              "Each vector of SampleTable needs a row in sampleColumns");

void forEachSampleColumn(auto visit) {
    std::apply([&](const auto&... column) { (visit(column), ...); }, sampleColumns);
}

}  // namespace ember
