#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// The branch records for one pair of source and target.
struct BranchCost {
    LocationId from{};
    LocationId to{};
    std::uint64_t count = 0;
    std::uint64_t withPrediction = 0;  // those with a predicted or mispredicted flag
    std::uint64_t mispredicted = 0;
    std::uint64_t timed = 0;   // those with a cycle count
    std::uint64_t cycles = 0;  // spent in the straight-line code that ends with this branch

    std::uint64_t meanCycles() const { return timed == 0 ? 0 : (cycles + (timed / 2)) / timed; }
};

// With `--call-graph lbr` the records are a call stack, and say nothing of how often a branch was taken.
inline bool hasBranchHistory(const Event& event) {
    return !event.samples.branches.empty() && event.stackKind != StackKind::BranchRecords;
}

// By descending count. Empty for samples without branch records.
std::vector<BranchCost> costByBranch(const Recording& recording, const Selection& selection);

}  // namespace ember
