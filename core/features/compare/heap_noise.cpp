#include "core/features/compare/heap_noise.h"

#include <cmath>

namespace ember {
namespace {

constexpr double grainsUnseen = 2.576 * 2.576;  // the score interval of a Poisson count of 0, at 99%

}  // namespace

HeapNoise::HeapNoise(const Recording& recording, const Event& event)
    : m_estimator(recording, event),
      m_unitOfVariance(event.unit == Unit::Memory ? double(event.sampledEvery) : 1),
      m_unseen(double(errorOf(event, {}))),
      m_grain(m_unseen / grainsUnseen) {}

Evidence HeapNoise::of(const SampleTable& samples, std::size_t row) const {
    const Estimated estimate = m_estimator.ofRow(samples, row);
    return {.weight = estimate.value, .squares = double(estimate.variance) * m_unitOfVariance};
}

bool HeapNoise::isSignificant(const Cost& before, const Cost& after, double risk) {
    return estimateFromSamples(before, after, risk).difference().excludesZero();
}

ChangeEstimate HeapNoise::estimate(const Cost& before, const Cost& after, double risk) {
    ChangeEstimate estimate = estimateFromSamples(before, after, risk);
    estimate.spreadBefore = std::max(estimate.spreadBefore, std::pow(before.noise.m_unseen * before.scale, 2));
    estimate.spreadAfter = std::max(estimate.spreadAfter, std::pow(after.noise.m_unseen * after.scale, 2));
    return estimate;
}

// A score test: the variances are those that the two sides would have if nothing had changed.
ChangeEstimate HeapNoise::estimateFromSamples(const Cost& before, const Cost& after, double risk) {
    const auto valueOf = [](const Cost& cost) { return double(cost.evidence.weight) * cost.scale; };
    const auto grainOf = [](const Cost& cost) { return cost.noise.m_grain * cost.scale; };
    const auto meanOf = [&](const Cost& own, const Cost& other) {
        const double variance = own.evidence.squares * own.scale * own.scale;
        const double ofOneMore = std::min(variance, grainOf(own) * grainOf(own));  // corrects for a small count
        // The side that is sampled more coarsely may just have missed what the other has more.
        const double ofMissed =
            std::max(valueOf(other) - valueOf(own), 0.0) * std::max(grainOf(own) - grainOf(other), 0.0);
        return Mean{valueOf(own), variance + ofOneMore + ofMissed};
    };
    return ChangeEstimate::ofKnownNoise(meanOf(before, after), meanOf(after, before), risk);
}

}  // namespace ember
