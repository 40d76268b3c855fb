#include "core/query/profile.h"

#include "core/jobs/workers.h"

namespace ember {

Profile::Profile(std::shared_ptr<const Document> document, Filter filter, const Ownership& ownership, Basis basis)
    : m_document(std::move(document)),
      m_filter(std::move(filter)),
      m_ownership(m_filter.ownershipOr(ownership)),
      m_basis(basis) {}

Profile::Profile(Recording recording, Filter filter)
    : Profile(std::make_shared<const Document>(OpenedRecording{{"-"}, {}, std::move(recording)}), std::move(filter)) {}

void Profile::computeCosts(const Progress& progress) const {
    selection(progress);
    costs();
    progress.throwIfCancelled();
    inParallel(defaultWorkerCount(), {[this] { threads(); }, [this] { costOfEachFunction(); }, [this] { modules(); }});
}

const CallTree& Profile::tree(const Progress& progress) const {
    return *m_memo.get([&] { return m_document->treeFor(m_filter, progress); });
}

const Selection& Profile::selection(const Progress& progress) const {
    return m_memo.get([&] { return selectionOf(m_filter.event, progress); });
}

Selection Profile::selectionOf(EventId event, const Progress& progress) const {
    return selectSamples(recording(), {event, m_filter.steps}, tree(progress), progress);
}

const Costs& Profile::costs() const {
    return m_memo.get([this] { return Costs(tree(), selection()); });
}

const std::vector<CostRow<FunctionId>>& Profile::functions() const {
    return m_memo.get([this] { return costByFunction(recording(), costs()); });
}

const std::vector<CostRow<ModuleId>>& Profile::modules() const {
    return m_memo.get([this] { return costByModule(recording(), costs()); });
}

const std::vector<CostRow<ThreadId>>& Profile::threads() const {
    return m_memo.get([this] { return costByThread(recording(), selection()); });
}

const Table<FunctionId, CostRow<FunctionId>>& Profile::costOfEachFunction() const {
    return m_memo.get([this] {
        Table<FunctionId, CostRow<FunctionId>> table(recording().functions().size());
        for (const CostRow<FunctionId>& row : functions())
            table[row.id] = row;
        return table;
    });
}

std::uint64_t Profile::sampleCount() const {
    std::uint64_t count = 0;
    for (const CostRow<ThreadId>& thread : threads())
        count += thread.samples;
    return count;
}

const FlameTree& Profile::flameTree(Direction direction) const {
    return *m_memo.get([&] { return FlameTree::create(costs(), direction); }, raw(direction));
}

}  // namespace ember
