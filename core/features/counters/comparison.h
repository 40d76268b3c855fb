#pragma once

#include "core/features/counters/quantities.h"
#include "core/statistics/estimate.h"

namespace ember {

// One quantity in two runs. It is in at least one.
struct Change {
    std::optional<Quantity> before;
    std::optional<Quantity> after;
    // Corrected for the number of quantities that have one. Nothing unless both runs were repeated.
    std::optional<ChangeEstimate> estimate;

    const Quantity& either() const { return after ? *after : *before; }
    std::optional<double> percent() const;   // nothing if a value is missing, or the earlier one is 0
    std::optional<Interval> growth() const;  // nothing without an estimate, or if the earlier value is 0
    std::optional<bool> isSignificant() const;
};

// In the order of `after`. A quantity that only `before` has comes last among its kind.
std::vector<Change> changesBetween(const std::vector<Quantity>& before, const std::vector<Quantity>& after);

}  // namespace ember
