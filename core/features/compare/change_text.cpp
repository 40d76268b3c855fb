#include "core/features/compare/change_text.h"

#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

QString signOf(double number) {
    if (number == 0)
        return {};
    return number < 0 ? "−" : "+";
}

// `strength` goes from -1 (removed) to 1 (new).
Rgb fillOfStrength(double strength, Appearance appearance) {
    const bool isLight = appearance == Appearance::Light;
    const double depth = std::abs(strength);
    return toRgb({isLight ? std::lerp(0.88, 0.62, depth) : std::lerp(0.46, 0.74, depth), std::lerp(0.05, 0.155, depth),
                  strength < 0 ? 250.0 : 50.0});
}

QString formatAmount(const Comparison& comparison, double difference) {
    if (comparison.basis() == Basis::Relative)
        //: Percentage points
        return signOf(difference) + Tr::tr("%1 pt").arg(formatDecimal(100 * std::abs(difference), 1));
    return signOf(difference) + formatMean(comparison.event(), std::abs(difference));
}

}  // namespace

QString formatMean(const Event& event, double mean) {
    constexpr double largestWithFraction = 100;
    const bool isCount = event.unit != Unit::Time && event.unit != Unit::Memory && event.decimals == 0;
    if (isCount && mean < largestWithFraction && mean != std::round(mean))
        return formatDecimal(mean, mean < 1 ? 2 : 1);
    return formatBareWeight(event, mean < double(UINT64_MAX) ? Weight(std::round(mean)) : UINT64_MAX);
}

QString formatSide(const Comparison& comparison, const CostChange& change, Side side) {
    if (comparison.basis() == Basis::Relative)
        return formatPercent(change.on(side), comparison.allOn(side));
    return formatMean(comparison.event(), comparison.meanOn(side, change));
}

QString formatDifference(const Comparison& comparison, const CostChange& change) {
    return formatAmount(comparison, comparison.difference(change));
}

QString formatInterval(const Comparison& comparison, Interval interval) {
    return Tr::tr("%1 to %2").arg(formatAmount(comparison, interval.low), formatAmount(comparison, interval.high));
}

QString formatGrowth(double growth) {
    if (std::isinf(growth))
        return Tr::tr("new");
    if (growth <= -1)
        return Tr::tr("gone");
    if (growth >= 9)
        return "×" + formatDecimal(growth + 1, 0);
    const double percent = 100 * std::abs(growth);
    return signOf(growth) + Tr::tr("%1%").arg(formatDecimal(percent, percent < 10 || growth < -0.99 ? 1 : 0));
}

QString formatGrowth(Interval growth) {
    const auto boundOf = [](double bound) {
        if (std::isinf(bound))
            return QString("+∞");
        return bound <= -1 ? "−" + Tr::tr("%1%").arg(100) : formatGrowth(bound);
    };
    return Tr::tr("%1 to %2").arg(boundOf(growth.low), boundOf(growth.high));
}

QString formatChange(const Comparison& comparison, const CostChange& change) {
    if (comparison.difference(change) == 0)
        return formatDifference(comparison, change);
    return (change.isSignificant ? "" : "≈ ") +
           Tr::tr("%1 (%2)").arg(formatDifference(comparison, change), formatGrowth(comparison.growth(change)));
}

QString verdictOn(const CostChange& change) {
    return change.isSignificant ? Tr::tr("significant") : Tr::tr("within noise");
}

QString describeChange(const Comparison& comparison, const CostChange& change) {
    const QString verdict = comparison.knowsNoise()
                                ? Tr::tr("%1 (%2)").arg(verdictOn(change), formatInterval(comparison, change.interval))
                                : verdictOn(change);
    //: 1.67 s → 470 ms: −1.20 s (−72%), significant
    return Tr::tr("%1 → %2: %3 (%4), %5")
        .arg(formatSide(comparison, change, Side::Before), formatSide(comparison, change, Side::After),
             formatDifference(comparison, change), formatGrowth(comparison.growth(change)), verdict);
}

QString explainNoise(const Comparison& comparison) {
    if (comparison.isExact() && !comparison.hasRepeats())
        return Tr::tr("Every allocation was recorded, so there is no sampling noise.");
    return comparison.hasRepeats()
               ? Tr::tr("Costs are means per run. Changes marked ≈ are within the variation between runs.")
               : Tr::tr("Changes marked ≈ are within sampling noise.");
}

Rgb fillOfChange(const Comparison& comparison, const CostChange& change, Appearance appearance) {
    // A frame that only one side has must stand out, even with few samples.
    if ((change.before == 0) != (change.after == 0))
        return mix(neutralFill(appearance), fillOfStrength(change.after == 0 ? -1 : 1, appearance),
                   change.isSignificant ? 1 : 0.2);
    if (!change.isSignificant)
        return neutralFill(appearance);
    constexpr double deepest = 0.75;  // a fourfold change
    return fillOfStrength(deepest * std::clamp(std::log2(comparison.growth(change) + 1) / 2, -1.0, 1.0), appearance);
}

std::vector<LegendEntry> legendOfChanges(Appearance appearance) {
    return {{Tr::tr("Gone"), fillOfStrength(-1, appearance)},
            {Tr::tr("Lower"), fillOfStrength(-0.4, appearance)},
            {Tr::tr("Within noise"), neutralFill(appearance)},
            {Tr::tr("Higher"), fillOfStrength(0.4, appearance)},
            {Tr::tr("New"), fillOfStrength(1, appearance)}};
}

}  // namespace ember
