// The error of a heap profile whose allocations were sampled. docs/memory.md explains the method.
//
// Blocks are sampled independently, so variances add up as weights do. They are therefore kept as weights, and summed
// by the code that sums costs. A variance of bytes is divided by Event::sampledEvery, so that it fits.
#pragma once

#include "core/query/profile.h"

namespace ember {

inline bool isEstimated(const Event& event) {
    return event.sampledEvery > 0;
}

struct Estimated {
    Weight value = 0;
    Weight variance = 0;

    Estimated& operator+=(Estimated more) {
        value += more.value;
        variance += more.variance;
        return *this;
    }
};

// The true value lies within this distance of the estimate with a probability of at least 99%.
Weight errorOf(const Event& event, Estimated estimate);

// The value of each set's label `size`, or 0.
Table<LabelSetId, std::uint64_t> blockSizesOf(const Labels& labels);

class HeapEstimator {
public:
    HeapEstimator(const Recording& recording, const Event& event);

    Estimated ofRow(const SampleTable& samples, std::size_t row) const;
    // The same rows, with their variances as weights.
    Selection variancesOf(const Selection& selection) const;

private:
    const Event* m_event;
    Table<LabelSetId, std::uint64_t> m_sizes;
    double m_widening = 1;  // of the variances
};

// The variances of a profile's costs, in the same forms. Thread-safe.
class Variances {
public:
    explicit Variances(const Profile& profile);

    const Selection& selection() const { return m_selection; }
    const Costs& costs() const { return m_costs; }
    const CostRow<FunctionId>& ofFunction(FunctionId function) const { return m_functions[function]; }
    // A child in the flame tree of the variances, whose ids are not those of the profile's. That tree lacks the nodes
    // that are exact, for which this gives one without weight.
    FlameNode childOf(const FlameNode& parent, FunctionId function, Direction direction) const;
    FlameNode root() const { return {.total = m_costs.all()}; }

private:
    Selection m_selection;
    Costs m_costs;
    Table<FunctionId, CostRow<FunctionId>> m_functions;
    Memo m_memo;
};

// Null if its event is exact. Cached in the profile.
const Variances* variancesOf(const Profile& profile);
CostRow<FunctionId> varianceOf(const Profile& profile, FunctionId function);
Estimated estimateOfAll(const Profile& profile);

}  // namespace ember
