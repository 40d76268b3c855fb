#pragma once

#include "core/features/counters/quantities.h"

namespace ember {

// One quantity in two runs. It is in at least one.
struct Change {
    std::optional<Quantity> before;
    std::optional<Quantity> after;

    const Quantity& either() const { return after ? *after : *before; }
    std::optional<double> percent() const;  // nothing if a value is missing, or the earlier one is 0
    // Whether the means are more than two standard errors apart. Nothing unless both runs were repeated.
    std::optional<bool> isSignificant() const;
};

// In the order of `after`. A quantity that only `before` has comes last among its kind.
std::vector<Change> changesBetween(const std::vector<Quantity>& before, const std::vector<Quantity>& after);

}  // namespace ember
