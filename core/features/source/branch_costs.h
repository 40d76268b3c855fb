#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// What the branch records say of the way from one instruction to another.
struct BranchCost {
    LocationId from{};
    LocationId to{};
    std::uint64_t count = 0;
    std::uint64_t judged = 0;  // those of which the CPU says whether it foresaw them
    std::uint64_t mispredicted = 0;
    std::uint64_t timed = 0;   // those behind `cycles`
    std::uint64_t cycles = 0;  // spent in the straight code that ends with this branch

    std::uint64_t meanCycles() const { return timed == 0 ? 0 : (cycles + (timed / 2)) / timed; }
};

// With `--call-graph lbr` the records are the calls that have not returned, which tells nothing of how often they ran.
inline bool hasBranchHistory(const Event& event) {
    return !event.samples.branches.empty() && event.stackKind != StackKind::BranchRecords;
}

// By falling count. Empty for samples without branch records.
std::vector<BranchCost> costByBranch(const Recording& recording, const Selection& selection);

}  // namespace ember
