// Tells a change in one of the heap's events from the noise of sampling allocations. docs/comparing.md explains the
// test.
#pragma once

#include "core/features/compare/significance.h"
#include "core/query/sampling_error.h"

namespace ember {

// One recording's side of the test. An exact event is the case without variance. It must not outlive the event.
class HeapNoise {
public:
    // A cost, with the factor that puts it on the comparison's basis.
    struct Cost {
        const HeapNoise& noise;
        Evidence evidence;
        double scale = 1;
    };

    HeapNoise(const Recording& recording, const Event& event);

    bool isExact() const { return m_unseen == 0; }
    Evidence of(const SampleTable& samples, std::size_t row) const;

    // Whether the same allocations would give costs so far apart with a probability below `risk`.
    static bool isSignificant(const Cost& before, const Cost& after, double risk);
    // Each side has at least the error of an estimate of 0, since no variance tells of the blocks that were missed.
    static ChangeEstimate estimate(const Cost& before, const Cost& after, double risk);

private:
    static ChangeEstimate estimateFromSamples(const Cost& before, const Cost& after, double risk);

    HeapEstimator m_estimator;
    double m_unitOfVariance;
    double m_unseen;  // the error of an estimate of 0
    double m_grain;   // the weight of one small block's sample
};

}  // namespace ember
