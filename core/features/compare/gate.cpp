#include "core/features/compare/gate.h"

namespace ember {

double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions) {
    const auto lossOf = [&](const CostChange& change) {
        return change.isSignificant ? std::max(comparison.difference(change), 0.0) : 0;
    };
    double regressions = 0;
    for (const ChangeRow& row : functions)
        regressions += lossOf(row.self);
    const CostChange whole = comparison.whole();
    const double growth = std::max(regressions, lossOf(whole));
    return growth == 0 || comparison.basis() == Basis::Relative ? growth : growth / double(whole.before);
}

}  // namespace ember
