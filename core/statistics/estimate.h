// Confidence intervals for the change between two means. docs/comparing.md explains the method.
#pragma once

#include <span>

namespace ember {

// The family-wise error rate: the chance that any interval of a table misses the truth.
constexpr double significanceLevel = 0.01;

struct Interval {
    double low = 0;
    double high = 0;

    bool excludesZero() const { return low > 0 || high < 0; }
    double margin() const { return (high - low) / 2; }
    bool operator==(const Interval&) const = default;
};

struct Mean {
    double value = 0;
    double variance = 0;  // of the mean: the square of its standard error
    int runs = 1;

    static Mean of(std::span<const double> values);
};

// Two means with their margins of error. `risk` is always the chance that the interval misses the truth.
struct ChangeEstimate {
    double before = 0;
    double after = 0;
    // The variances and the covariance of the means, times the square of the critical value.
    double spreadBefore = 0;
    double spreadAfter = 0;
    double sharedSpread = 0;

    // For variances that are known, as that of sampling is.
    static ChangeEstimate ofKnownNoise(const Mean& before, const Mean& after, double risk);
    // Welch's t interval. One side may be a single run, which is then taken to vary as the other side's do.
    static ChangeEstimate ofRuns(Mean before, Mean after, double risk);
    // The paired t interval, for runs that were made in turns, so that a drifting machine affects both alike.
    static ChangeEstimate ofPairs(std::span<const double> before, std::span<const double> after, double risk);

    double margin() const;  // of the difference
    Interval difference() const { return {after - before - margin(), after - before + margin()}; }
    // Of `after / before - 1`, by Fieller's theorem. It is unbounded above if `before` may be 0.
    Interval growth() const;
    void widenBy(double amount);
};

// How many runs would narrow a margin that `runs` gave to `wanted`.
int runsToNarrow(int runs, double margin, double wanted, double risk);

}  // namespace ember
