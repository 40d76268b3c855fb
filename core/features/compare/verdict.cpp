#include "core/features/compare/verdict.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/event_matching.h"
#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

// By how much a machine is taken to vary where the runs cannot show it, and where they point to the machine.
constexpr double unseenVariation = 0.15;
constexpr double suspectedVariation = 0.5;

// `lossOf` gives what counts of a significant change.
double growthBy(const Comparison& comparison, std::span<const ChangeRow> functions, const auto& lossOf) {
    const auto counted = [&](const CostChange& change) {
        return change.isSignificant ? std::max(lossOf(change), 0.0) : 0;
    };
    double regressions = 0;
    for (const ChangeRow& row : functions)
        regressions += counted(row.self);
    const CostChange whole = comparison.whole();
    const double growth = std::max(regressions, counted(whole));
    if (growth == 0 || comparison.basis() == Basis::Relative)
        return growth;
    return growth * double(comparison.runs(Side::Before).count()) / double(whole.before);
}

bool dependsOnMachine(const Event& event) {
    return event.unit == Unit::Time || eventKeyOf(event).name.ends_with("cycles");
}

bool mayBeTheMachine(const Comparison& comparison, const Circumstances& circumstances, double growth) {
    if (circumstances.hasShiftedShares || !dependsOnMachine(comparison.event()))
        return false;
    const double factor = std::max(1 + growth, 1 / (1 + growth));
    if (circumstances.pointToMachine())
        return factor < 1 + suspectedVariation;
    return !comparison.hasRepeats() && factor < 1 + unseenVariation;
}

// Shares add up to the same on both sides, so it is the functions that are judged.
void measureShares(Verdict& verdict, const Comparison& comparison, std::span<const ChangeRow> functions) {
    for (const ChangeRow& row : functions) {
        verdict.growth = std::max(verdict.growth, comparison.difference(row.self));
        verdict.interval = {std::min(verdict.interval.low, row.self.interval.low),
                            std::max(verdict.interval.high, row.self.interval.high)};
    }
}

QString describeRuns(const Comparison& comparison) {
    const auto before = int(comparison.runs(Side::Before).count());
    const auto after = int(comparison.runs(Side::After).count());
    if (comparison.isPaired())
        return Tr::tr("%Ln run(s) of each, in turns", nullptr, after);
    if (before == after)
        return Tr::tr("%Ln run(s) of each", nullptr, after);
    return Tr::tr("%Ln run(s) before", nullptr, before) + ", " + Tr::tr("%Ln run(s) after", nullptr, after);
}

QString adviceToNarrow(int runs, double margin) {
    constexpr int mostRuns = 1000;
    if (runs > mostRuns)
        return Tr::tr("More runs will hardly settle it. It takes a longer workload, or a quieter machine.");
    return Tr::tr("About %Ln run(s) of each would narrow the interval to ±%1%; a quieter machine needs fewer.", nullptr,
                  runs)
        .arg(formatDecimal(100 * margin, 1));
}

}  // namespace

double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions) {
    return growthBy(comparison, functions, [&](const CostChange& change) { return comparison.difference(change); });
}

Verdict Verdict::of(const Comparison& comparison, std::span<const ChangeRow> functions,
                    const Circumstances& circumstances, std::optional<double> gate) {
    const CostChange whole = comparison.whole();
    const bool isRelative = comparison.basis() == Basis::Relative;
    Verdict verdict{.threshold = gate.value_or(defaultThreshold),
                    .significantGrowth = ember::significantGrowth(comparison, functions)};
    if (isRelative) {
        measureShares(verdict, comparison, functions);
    } else {
        verdict.growth = comparison.growth(whole);
        verdict.interval = comparison.growthOfWhole();
    }
    const auto [low, high] = verdict.interval;
    const double threshold = verdict.threshold;
    const double leastGain = std::min(threshold, defaultThreshold);
    const double unseen = comparison.hasRepeats() || isRelative || comparison.isOfHeap() ? 0 : unseenVariation;
    const bool countsFunctions = gate || isRelative;

    if (countsFunctions ? verdict.significantGrowth > threshold : whole.isSignificant && verdict.growth > threshold) {
        const auto atLeast = [](const CostChange& change) { return change.interval.low; };
        verdict.kind = Kind::Regression;
        // It should also be known whether the total grew with the functions, or others made up for them.
        verdict.isSettled = (countsFunctions ? growthBy(comparison, functions, atLeast) : low) > threshold &&
                            (isRelative || low > 0 || high < threshold);
    } else if (whole.isSignificant && verdict.growth < -leastGain) {
        verdict.kind = Kind::Improvement;
        verdict.isSettled = high < -leastGain;
    } else if ((whole.before > 0 || (comparison.isExact() && comparison.hasDataOnBothSides())) &&
               low - unseen >= -threshold && high + unseen <= threshold) {
        verdict.kind = Kind::Unchanged;
        verdict.isSettled = true;
    }
    if (verdict.kind <= Kind::Improvement && mayBeTheMachine(comparison, circumstances, verdict.growth)) {
        verdict.kind = Kind::Inconclusive;
        verdict.isDoubted = true;
        verdict.isSettled = false;
    }
    return verdict;
}

const char* Verdict::word() const {
    return std::array{"regression", "improvement", "unchanged", "inconclusive"}.at(raw(kind));
}

QString Verdict::title() const {
    return std::array{Tr::tr("Regression"), Tr::tr("Improvement"),
                      Tr::tr("Unchanged within ±%1%").arg(QLocale().toString(100 * threshold)), Tr::tr("Inconclusive")}
        .at(raw(kind));
}

QString Verdict::evidence(const Comparison& comparison) const {
    if (comparison.basis() == Basis::Relative)
        return Tr::tr("the functions’ shares changed by %1; %2.")
            .arg(formatInterval(comparison, interval), describeRuns(comparison));
    if (!comparison.knowsNoise() || std::isinf(growth) || (comparison.isExact() && !comparison.hasRepeats()))
        return Tr::tr("%1; %2.").arg(formatGrowth(growth), describeRuns(comparison));
    //: +10% (99% interval: +7.1% to +13%); 21 runs of each, in turns.
    return Tr::tr("%1 (99% interval: %2); %3.")
        .arg(formatGrowth(growth), formatGrowth(interval), describeRuns(comparison));
}

QString Verdict::advice(const Comparison& comparison) const {
    QStringList sentences;
    if (kind == Kind::Regression && comparison.basis() == Basis::Absolute && (growth <= threshold || interval.low <= 0))
        sentences << Tr::tr("The verdict is that of the functions that grew, by %1 of the total.")
                         .arg(formatGrowth(significantGrowth));
    if (isDoubted)
        sentences << Tr::tr("The machine alone may have caused this change.");
    if (!comparison.hasRepeats()) {
        sentences << (comparison.isExact()
                          ? Tr::tr("Every allocation was recorded, but single runs cannot show how much runs vary.")
                          : Tr::tr("Single runs cannot show how much runs vary, so this covers only sampling noise."));
        if (kind == Kind::Inconclusive)
            sentences << Tr::tr("Repeated runs can settle it.");
    } else if (!comparison.isPaired() && !comparison.isOfHeap()) {
        sentences << Tr::tr("The runs were not made in turns, so a change in the machine between the two sides is not "
                            "covered.");
    }
    if (kind == Kind::Inconclusive && comparison.isOfHeap() && !comparison.isExact()) {
        sentences << Tr::tr("“--heap-interval 1” records every allocation, which leaves no sampling noise.");
    } else if (comparison.hasRepeats() && kind == Kind::Inconclusive && !isDoubted &&
               std::isfinite(interval.margin())) {
        // Enough to exclude 0 or the threshold, but a change right at the threshold can never be placed.
        const double size = std::abs(growth);
        const double wanted = std::max({size > threshold ? size : threshold - size, threshold / 2, 0.005});
        const auto runs = std::max(comparison.runs(Side::Before).count(), comparison.runs(Side::After).count());
        const double margin = std::min(wanted, interval.margin() / 2);
        sentences << adviceToNarrow(runsToNarrow(int(runs), interval.margin(), margin, comparison.riskAmong(1)),
                                    margin);
    }
    return sentences.join(' ');
}

}  // namespace ember
