// The answer to "did it get slower?". docs/comparing.md states the rules.
#pragma once

#include "core/features/compare/circumstances.h"

namespace ember {

// Without a gate, a smaller change than this is no change.
constexpr double defaultThreshold = 0.02;

struct Verdict {
    enum class Kind : std::uint8_t { Regression, Improvement, Unchanged, Inconclusive };

    Kind kind = Kind::Inconclusive;
    // These are fractions of the cost before. On the relative basis they describe the functions' shares.
    double growth = 0;
    Interval interval;
    double threshold = defaultThreshold;
    double significantGrowth = 0;  // as the function of that name gives it

    bool isDoubted = false;  // the change is significant, but the machine may well have caused it
    bool isSettled = false;  // the whole interval agrees with it, so more runs are not needed

    // `functions` is the comparison's table by function. With a `gate`, functions that grew by more than that are a
    // regression even if others made up for them.
    static Verdict of(const Comparison& comparison, std::span<const ChangeRow> functions,
                      const Circumstances& circumstances, std::optional<double> gate = std::nullopt);

    const char* word() const;  // for scripts
    QString title() const;
    // `+10% (99% interval: +7.1% to +13%), from 21 runs of each, in turns.`
    QString evidence(const Comparison& comparison) const;
    // What the verdict cannot see, and what would settle it. Empty if nothing is left to say.
    QString advice(const Comparison& comparison) const;
};

// The significant growth in cost, as a share of the total before. It is the sum over the functions whose self cost
// grew, so an improvement hides no regression; or the growth of the total, if that is more, so that a thinly spread
// regression counts too. `functions` is the comparison's table by function.
double significantGrowth(const Comparison& comparison, std::span<const ChangeRow> functions);

}  // namespace ember
