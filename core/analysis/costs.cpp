#include "core/analysis/costs.h"

#include <numeric>

namespace ember {

Costs::Costs(const CallTree& tree, const Selection& selection, Measure measure)
    : m_tree(&tree), m_before(tree.size() + 1), m_samples(tree.size()) {
    const SampleTable& samples = *selection.samples;
    for (const std::uint32_t row : selection.rows) {
        const NodeId node = tree.nodeOf(samples.stack[row]);
        m_before[raw(node) + 1] += measureOf(samples, row, measure);
        m_samples[node] += samples.countAt(row);
    }
    std::partial_sum(m_before.begin(), m_before.end(), m_before.begin());
}

}  // namespace ember
