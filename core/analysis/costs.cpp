#include "core/analysis/costs.h"

#include <numeric>

namespace ember {

Costs::Costs(const CallTree& tree, const Selection& selection, Measure measure)
    : m_tree(&tree), m_before(tree.size() + 1) {
    const SampleTable& samples = *selection.samples;
    for (const std::uint32_t row : selection.rows)
        m_before[raw(tree.nodeOf(samples.stack[row])) + 1] += measureOf(samples, row, measure);
    std::partial_sum(m_before.begin(), m_before.end(), m_before.begin());
}

}  // namespace ember
