// Text and colours for a comparison's changes.
#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/flame/colors.h"

namespace ember {

// A cost of one side, on the comparison's basis: `1.82 s`, or `12.4%`.
QString formatSide(const Comparison& comparison, const CostChange& change, Side side);
// `−1.20 s`, or on the relative basis `−8.1 pt`.
QString formatDifference(const Comparison& comparison, const CostChange& change);
// `−72%`, `×12`, `gone` or `new`.
QString formatGrowth(double growth);
// `−1.20 s (−72%)`, after a `≈` if it is within noise.
QString formatChange(const Comparison& comparison, const CostChange& change);
QString verdictOn(const CostChange& change);
// `1.67 s → 470 ms: −1.20 s (−72%), significant`
QString describeChange(const Comparison& comparison, const CostChange& change);

// Blue for less and orange for more, the deeper the larger the change; grey within noise.
Rgb fillOfChange(const Comparison& comparison, const CostChange& change, Appearance appearance);
std::vector<LegendEntry> legendOfChanges(Appearance appearance);

}  // namespace ember
