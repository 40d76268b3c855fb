#include "core/features/source/branch_costs.h"

#include <tuple>

namespace ember {

std::vector<BranchCost> costByBranch(const Recording& recording, const Selection& selection) {
    using Prediction = TakenBranch::Prediction;
    if (selection.samples->branches.empty())
        return {};
    std::vector<BranchCost> costs;
    HashMap<std::pair<LocationId, LocationId>, std::size_t> indexes;
    for (const std::uint32_t row : selection.rows) {
        for (const TakenBranch& branch : recording.branches(selection.samples->branches[row])) {
            const auto [known, isNew] = indexes.try_emplace({branch.from, branch.to}, costs.size());
            BranchCost& cost = isNew ? costs.emplace_back(branch.from, branch.to) : costs[known->second];
            ++cost.count;
            cost.withPrediction += branch.prediction != Prediction::Unknown ? 1 : 0;
            cost.mispredicted += branch.prediction == Prediction::Wrong ? 1 : 0;
            cost.timed += branch.cycles > 0 ? 1 : 0;
            cost.cycles += branch.cycles;
        }
    }
    std::ranges::sort(costs, [](const BranchCost& a, const BranchCost& b) {
        return std::tie(b.count, a.from, a.to) < std::tie(a.count, b.from, b.to);
    });
    return costs;
}

}  // namespace ember
