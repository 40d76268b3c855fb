// Tells a change in cost from the noise of sampling. docs/comparing.md explains the test.
#pragma once

#include "core/features/compare/evidence.h"

#include <cstddef>

namespace ember {

// The family-wise error rate: the chance that any cost is called significant when none has changed.
constexpr double significanceLevel = 0.01;

// Measured costs also vary between runs. A change must exceed this fraction and, for a time, this length.
constexpr double measuredTolerance = 0.05;
constexpr Nanoseconds timeTolerance = 10'000'000;

class ChangeTest {
public:
    struct Sampling {
        double meanWeight = 1;  // of a sample, over the whole recording
        double scale = 1;       // multiplies its weights for the comparison
    };

    ChangeTest() = default;
    // No change in a measured cost counts unless it exceeds `minMeasured`, which is scaled as the weights are.
    ChangeTest(Sampling before, Sampling after, double minMeasured)
        : m_before(before), m_after(after), m_minMeasured(minMeasured) {}

    // `among` is the number of costs that are tested together.
    bool isSignificant(const Evidence& before, const Evidence& after, std::size_t among) const;

private:
    double chanceOfSampled(const Evidence& before, const Evidence& after) const;
    double chanceOfMeasured(const Evidence& before, const Evidence& after) const;

    Sampling m_before;
    Sampling m_after;
    double m_minMeasured = 0;
};

}  // namespace ember
