#include "core/statistics/estimate.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace ember {
namespace {

constexpr double normalDegrees = 1e6;  // from here on, Student's distribution is the normal one

double squared(double number) {
    return number * number;
}

// Two-sided. A table asks for the same few values in each of its rows, and they are slow to compute.
double criticalValue(double degrees, double risk) {
    constexpr std::size_t maxKnown = 1000;
    thread_local std::map<std::pair<double, double>, double> known;
    if (known.size() > maxKnown)
        known.clear();
    const double whole = std::floor(std::clamp(degrees + 1e-9, 1.0, normalDegrees));
    const auto [entry, isNew] = known.try_emplace({whole, risk});
    if (isNew)
        entry->second = quantile(complement(boost::math::students_t(whole), risk / 2));
    return entry->second;
}

ChangeEstimate estimateOf(const Mean& before, const Mean& after, double covariance, double critical) {
    const double factor = squared(critical);
    return {before.value, after.value, factor * before.variance, factor * after.variance, factor * covariance};
}

// Variation grows with the cost, but a cheaper run is not assumed to be steadier.
void borrowVariance(Mean& single, const Mean& repeated) {
    const double scale = repeated.value > 0 ? std::max(single.value / repeated.value, 1.0) : 1;
    single.variance = repeated.variance * repeated.runs * squared(scale);
}

}  // namespace

Mean Mean::of(std::span<const double> values) {
    const auto count = double(values.size());
    Mean mean{.value = std::accumulate(values.begin(), values.end(), 0.0) / count, .runs = int(values.size())};
    for (const double value : values)
        mean.variance += count > 1 ? squared(value - mean.value) / (count - 1) / count : 0;
    return mean;
}

ChangeEstimate ChangeEstimate::ofKnownNoise(const Mean& before, const Mean& after, double risk) {
    return estimateOf(before, after, 0, criticalValue(normalDegrees, risk));
}

ChangeEstimate ChangeEstimate::ofRuns(Mean before, Mean after, double risk) {
    double degrees = before.runs + after.runs - 2;
    if (before.runs == 1) {
        borrowVariance(before, after);
    } else if (after.runs == 1) {
        borrowVariance(after, before);
    } else if (const double variance = before.variance + after.variance; variance > 0) {
        degrees = 1 / (squared(before.variance / variance) / (before.runs - 1) +
                       squared(after.variance / variance) / (after.runs - 1));
    }
    return estimateOf(before, after, 0, criticalValue(degrees, risk));
}

ChangeEstimate ChangeEstimate::ofPairs(std::span<const double> before, std::span<const double> after, double risk) {
    const Mean earlier = Mean::of(before);
    const Mean later = Mean::of(after);
    double products = 0;
    for (std::size_t run = 0; run < before.size(); ++run)
        products += (before[run] - earlier.value) * (after[run] - later.value);
    const double degrees = earlier.runs - 1;
    return estimateOf(earlier, later, products / degrees / earlier.runs, criticalValue(degrees, risk));
}

double ChangeEstimate::margin() const {
    return std::sqrt(std::max(spreadBefore + spreadAfter - (2 * sharedSpread), 0.0));
}

// The ratios r for which `after - r * before` is within its own margin of 0: the roots of a quadratic.
Interval ChangeEstimate::growth() const {
    const double a = squared(before) - spreadBefore;
    const double b = (before * after) - sharedSpread;
    const double c = squared(after) - spreadAfter;
    const double root = std::sqrt(std::max(squared(b) - (a * c), 0.0));
    const double lowest = c > 0 && b + root > 0 ? c / (b + root) : 0;
    return {lowest - 1, a > 0 ? ((b + root) / a) - 1 : HUGE_VAL};
}

void ChangeEstimate::widenBy(double amount) {
    spreadAfter += squared(margin() + amount) - squared(margin());
}

int runsToNarrow(int runs, double margin, double wanted, double risk) {
    constexpr int most = 100'000;
    const auto widthAt = [&](int count) { return criticalValue(count - 1, risk) / std::sqrt(count); };
    int needed = runs + 1;
    while (needed < most && margin * widthAt(needed) > wanted * widthAt(runs))
        needed += (needed / 10) + 1;
    return needed;
}

}  // namespace ember
