#include "ui/session/profile.h"

#include "core/features/ratios/flame_ratios.h"
#include "core/jobs/workers.h"
#include "ui/session/ownership_settings.h"

namespace ember {

Profile::Profile(std::shared_ptr<const Document> document, Filter filter, Basis basis)
    : m_document(std::move(document)),
      m_filter(std::move(filter)),
      m_health(m_document->health(m_filter.event)),
      m_tree(m_document->treeFor(m_filter)),
      m_selection(selectSamples(recording(), m_filter, *m_tree)),
      m_costs(*m_tree, m_selection),
      m_costOfFunction(recording().functions().size()) {
    inParallel(defaultWorkerCount(), {[this] { m_threads = costByThread(recording(), m_selection); },
                                      [this] { m_functions = costByFunction(recording(), m_costs); },
                                      [this] { m_modules = costByModule(recording(), m_costs); }});
    for (const CostRow<FunctionId>& row : m_functions)
        m_costOfFunction[row.id] = row;
    try {
        if (const std::optional<AlignedPair>& pair = m_document->pair())
            m_compared = std::make_unique<const ComparedProfile>(*pair, m_filter, *m_tree, basis);
    } catch (const Error& error) {
        m_whyNotCompared = describe(error);
    }
}

Ownership Profile::ownership() const {
    return m_filter.ownershipOr(storedOwnership());
}

std::uint64_t Profile::sampleCount() const {
    std::uint64_t count = 0;
    for (const CostRow<ThreadId>& thread : m_threads)
        count += thread.samples;
    return count;
}

const FlameTree& Profile::flameTree(Direction direction) const {
    const std::scoped_lock lock(m_flameTreeMutex);
    std::unique_ptr<FlameTree>& tree = m_flameTrees.at(raw(direction));
    if (!tree)
        tree = FlameTree::create(m_costs, direction);
    return *tree;
}

std::shared_ptr<const FlameRatios> Profile::flameRatios(const Ratio& ratio) const {
    const std::scoped_lock lock(m_flameTreeMutex);
    if (!m_flameRatios || &m_flameRatios->ratio() != &ratio)
        m_flameRatios = std::make_shared<const FlameRatios>(recording(), ratio, m_filter, *m_tree);
    return m_flameRatios;
}

}  // namespace ember
