#pragma once

#include "core/features/compare/comparison.h"

namespace ember {

// The significant growth in cost, as a share of the total before. It is the sum over the functions whose self cost
// grew, so an improvement hides no regression; or the growth of the total, if that is more, so that a thinly spread
// regression counts too. `functions` is the comparison's table by function.
double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions);

}  // namespace ember
