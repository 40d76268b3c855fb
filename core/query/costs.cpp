#include "core/query/costs.h"

#include <array>
#include <numeric>

namespace ember {

Costs::Costs(const CallTree& tree, const Selection& selection, Measure measure)
    : m_tree(&tree), m_before(tree.size() + 1), m_samples(tree.size()) {
    const SampleTable& samples = *selection.samples;
    // Both look-ups miss the cache. Doing each in a batch overlaps the misses.
    std::array<NodeId, 256> nodes{};
    for (std::span rows(selection.rows); !rows.empty();) {
        const auto batch = rows.first(std::min(rows.size(), nodes.size()));
        rows = rows.subspan(batch.size());
        std::ranges::transform(batch, nodes.begin(),
                               [&](std::uint32_t row) { return tree.nodeOf(samples.stack[row]); });
        for (std::size_t index = 0; index < batch.size(); ++index) {
            m_before[raw(nodes[index]) + 1] += measureOf(samples, batch[index], measure);
            m_samples[nodes[index]] += samples.countAt(batch[index]);
        }
    }
    std::partial_sum(m_before.begin(), m_before.end(), m_before.begin());
}

Costs::Costs(const CallTree& tree, const Table<NodeId, Weight>& self)
    : m_tree(&tree), m_before(tree.size() + 1), m_samples(tree.size()) {
    std::partial_sum(self.begin(), self.end(), m_before.begin() + 1);
}

}  // namespace ember
