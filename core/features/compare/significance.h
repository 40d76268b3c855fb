// Tells a change in cost from the noise of sampling. docs/comparing.md explains the test.
#pragma once

#include "core/model/recording.h"
#include "core/statistics/estimate.h"

#include <cstddef>

namespace ember {

// The sums over some samples that the significance test needs.
struct Evidence {
    Weight weight = 0;
    Weight measured = 0;  // the part read from a clock or a field, which has no sampling noise
    double squares = 0;   // the variance of the rest: the sum of its samples' squared weights

    Evidence& operator+=(const Evidence& other) {
        weight += other.weight;
        measured += other.measured;
        squares += other.squares;
        return *this;
    }
};

// Tells an event's measured rows from its sampled ones, and counts the samples behind the latter.
class EvidenceReader {
public:
    // A `period` above 1 is the weight of one sample, and overrides the event's sample counts.
    EvidenceReader(const Recording& recording, EventId event, Weight period);

    // `samples` are the event's, perhaps clipped to a time range. The row's weight must not be 0.
    Evidence of(const SampleTable& samples, std::size_t row) const;

private:
    enum class Method : std::uint8_t { Sampled, Running, Measured };

    Method methodOf(StackId stack) const;
    void readStates(EventId event);

    Recording m_recording;
    Weight m_period;
    Method m_method = Method::Sampled;
    Table<LocationId, Method> m_methodOfLeaf;  // only for off-CPU time and wall time
    double m_runPerSample = 0;
};

// Measured costs also vary between runs. A change must exceed this fraction and, for a time, this length.
constexpr double measuredTolerance = 0.05;
constexpr Nanoseconds timeTolerance = 10'000'000;

class ChangeTest {
public:
    struct Sampling {
        double meanWeight = 1;  // of a sample, over the whole recording
        double scale = 1;       // multiplies its weights for the comparison
    };

    // No change in a measured cost counts unless it exceeds both.
    struct Tolerance {
        double share = 0;   // of that cost
        double amount = 0;  // scaled as the weights are
    };

    ChangeTest() = default;
    ChangeTest(Sampling before, Sampling after, Tolerance tolerance)
        : m_before(before), m_after(after), m_tolerance(tolerance) {}

    // `among` is the number of costs that are tested together.
    bool isSignificant(const Evidence& before, const Evidence& after, std::size_t among) const;
    // Of the scaled weights. Unlike the test it is approximate, since it takes the noise to be normal.
    ChangeEstimate estimate(const Evidence& before, const Evidence& after, std::size_t among) const;

private:
    double toleranceOf(const Evidence& before, const Evidence& after) const;
    double chanceOfSampled(const Evidence& before, const Evidence& after) const;
    double chanceOfMeasured(const Evidence& before, const Evidence& after) const;

    Sampling m_before;
    Sampling m_after;
    Tolerance m_tolerance;
};

}  // namespace ember
