#pragma once

#include "core/features/compare/comparison.h"

namespace ember {

// How much the cost has significantly grown, as a share of the whole before. That is the sum over the functions whose
// self cost has, so a gain elsewhere hides no loss; or the growth of the whole, if that is more, so that a loss which
// is spread thinly counts too. `functions` is the comparison's table by function.
double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions);

}  // namespace ember
