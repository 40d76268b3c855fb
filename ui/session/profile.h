#pragma once

#include "core/query/cost_table.h"
#include "core/query/flame_tree.h"
#include "ui/session/compared_profile.h"
#include "ui/session/document.h"

#include <mutex>

namespace ember {

class FlameRatios;

// A document under one filter: what every view draws from. It is slow to make and never changes,
// so it is made in the background and shared with any job that needs it.
class Profile {
public:
    Profile(std::shared_ptr<const Document> document, Filter filter, Basis basis = Basis::Absolute);

    const std::shared_ptr<const Document>& document() const { return m_document; }
    const Recording& recording() const { return m_document->recording(); }
    const Filter& filter() const { return m_filter; }
    const Event& event() const { return recording().events()[m_filter.event]; }
    const CallTree& tree() const { return *m_tree; }  // the stacks as the filter leaves them
    const Selection& selection() const { return m_selection; }
    const Costs& costs() const { return m_costs; }
    const Health& health() const { return m_health; }  // of the event, whatever else is filtered

    // Each by falling self cost.
    const std::vector<CostRow<FunctionId>>& functions() const { return m_functions; }
    const std::vector<CostRow<ModuleId>>& modules() const { return m_modules; }
    const std::vector<CostRow<ThreadId>>& threads() const { return m_threads; }

    const CostRow<FunctionId>& costOf(FunctionId function) const { return m_costOfFunction[function]; }
    std::uint64_t sampleCount() const;
    Ownership ownership() const;  // that of Just my code, or while that is off, the stored one

    // Null without a baseline, and while that cannot be compared under this filter, for the reason given.
    const ComparedProfile* compared() const { return m_compared.get(); }
    const QString& whyNotCompared() const { return m_whyNotCompared; }

    // Made on first use, which is not for the GUI thread.
    const FlameTree& flameTree(Direction direction) const;
    // Likewise, for one of the document's ratios. The latest is kept.
    std::shared_ptr<const FlameRatios> flameRatios(const Ratio& ratio) const;

private:
    std::shared_ptr<const Document> m_document;
    Filter m_filter;
    const Health& m_health;
    std::shared_ptr<const CallTree> m_tree;
    Selection m_selection;
    Costs m_costs;
    std::vector<CostRow<FunctionId>> m_functions;
    std::vector<CostRow<ModuleId>> m_modules;
    std::vector<CostRow<ThreadId>> m_threads;
    Table<FunctionId, CostRow<FunctionId>> m_costOfFunction;
    std::unique_ptr<const ComparedProfile> m_compared;
    QString m_whyNotCompared;

    mutable std::mutex m_flameTreeMutex;
    mutable std::array<std::unique_ptr<FlameTree>, 2> m_flameTrees;
    mutable std::shared_ptr<const FlameRatios> m_flameRatios;
};

}  // namespace ember
