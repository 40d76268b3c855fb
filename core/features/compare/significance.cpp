#include "core/features/compare/significance.h"

#include <boost/math/special_functions/beta.hpp>

#include <numbers>

namespace ember {

bool ChangeTest::isSignificant(const Evidence& before, const Evidence& after, std::size_t among) const {
    if (before.weight == 0 && after.weight == 0)
        return false;
    const double chance =
        before.measured == 0 && after.measured == 0 ? chanceOfSampled(before, after) : chanceOfMeasured(before, after);
    return chance * double(std::max<std::size_t>(among, 1)) < significanceLevel;
}

// Only the part of the difference beyond the tolerance is tested against the sampling noise.
double ChangeTest::chanceOfMeasured(const Evidence& before, const Evidence& after) const {
    const double larger = std::max(double(before.measured) * m_before.scale, double(after.measured) * m_after.scale);
    const double excess = std::abs(double(after.weight) * m_after.scale - double(before.weight) * m_before.scale) -
                          std::max(measuredTolerance * larger, m_minMeasured);
    if (excess <= 0)
        return 1;
    const double noise =
        std::hypot(std::sqrt(before.squares) * m_before.scale, std::sqrt(after.squares) * m_after.scale);
    return noise == 0 ? 0 : std::erfc(excess / noise / std::numbers::sqrt2);
}

// A binomial test: if the cost is unchanged, each sample falls on either side with odds given by their sampling rates.
double ChangeTest::chanceOfSampled(const Evidence& before, const Evidence& after) const {
    const auto squared = [](double number) { return number * number; };
    double earlier = double(before.weight) / m_before.meanWeight;
    double later = double(after.weight) / m_after.meanWeight;
    // Uneven sample weights reduce the effective number of samples.
    const double unevenness =
        (before.squares / squared(m_before.meanWeight) + after.squares / squared(m_after.meanWeight)) /
        (earlier + later);
    earlier /= unevenness;
    later /= unevenness;
    const double chance = 1 / (1 + (m_before.meanWeight * m_before.scale / (m_after.meanWeight * m_after.scale)));

    const double all = earlier + later;
    const double deviations = std::abs(earlier - (all * chance)) / std::sqrt(all * chance * (1 - chance));
    if (!(deviations > 2))  // a fast path for most costs, which are far from significant
        return 1;
    constexpr double manySamples = 1e6;  // from here on, use the much faster normal approximation
    double tail = std::erfc(deviations / std::numbers::sqrt2) / 2;
    if (all * std::min(chance, 1 - chance) < manySamples) {
        using Lenient =
            boost::math::policies::policy<boost::math::policies::promote_double<false>,
                                          boost::math::policies::evaluation_error<boost::math::policies::ignore_error>,
                                          boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;
        tail = earlier > all * chance ? boost::math::ibeta(earlier, later + 1, chance, Lenient())
                                      : boost::math::ibeta(later, earlier + 1, 1 - chance, Lenient());
    }
    return 2 * tail;
}

}  // namespace ember
