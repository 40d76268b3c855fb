// Text and colours for a comparison's changes.
#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/flame/colors.h"

namespace ember {

// A cost of one side, on the comparison's basis: `1.82 s`, or `12.4%`.
QString formatSide(const Comparison& comparison, const CostChange& change, Side side);
// A weight that need not be whole.
QString formatMean(const Event& event, double mean);
// `−1.20 s`, or on the relative basis `−8.1 pt`.
QString formatDifference(const Comparison& comparison, const CostChange& change);
// `−72%`, `×12`, `gone` or `new`.
QString formatGrowth(double growth);
QString formatGrowth(Interval growth);  // `+7.1% to +13%`
// Of a difference: `−1.31 s to −1.09 s`.
QString formatInterval(const Comparison& comparison, Interval interval);
// `−1.20 s (−72%)`, after a `≈` if it is within noise.
QString formatChange(const Comparison& comparison, const CostChange& change);
QString verdictOn(const CostChange& change);
// `1.67 s → 470 ms: −1.20 s (−72%), significant (−1.31 s to −1.09 s)`
QString describeChange(const Comparison& comparison, const CostChange& change);

QString explainNoise(const Comparison& comparison);  // what `≈` means

// Blue for less and orange for more, the deeper the larger the change; grey within noise.
Rgb fillOfChange(const Comparison& comparison, const CostChange& change, Appearance appearance);
std::vector<LegendEntry> legendOfChanges(Appearance appearance);

}  // namespace ember
