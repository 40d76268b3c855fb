#pragma once

#include "core/query/cost_table.h"
#include "core/query/document.h"
#include "core/query/flame_tree.h"

namespace ember {

// Whether costs are compared as they are, or relative to their own recording's total.
enum class Basis : std::uint8_t { Absolute, Relative };

// A document under one filter: the input of every view and command. Immutable and thread-safe. Constructing one is
// free: each part is computed on first use, so a command pays only for what it prints.
class Profile {
public:
    // `ownership` says which code is the user's if the filter has no Just my code step.
    Profile(std::shared_ptr<const Document> document, Filter filter, const Ownership& ownership = {},
            Basis basis = Basis::Absolute);
    Profile(Recording recording, Filter filter);  // for a recording without a file

    const std::shared_ptr<const Document>& document() const { return m_document; }
    const Recording& recording() const { return m_document->recording(); }
    const Filter& filter() const { return m_filter; }
    const Event& event() const { return recording().events()[m_filter.event]; }
    const Ownership& ownership() const { return m_ownership; }
    Basis basis() const { return m_basis; }
    const Memo& memo() const { return m_memo; }

    // Computes the tree, the costs and their tables, so that the GUI thread never waits for them. Throws Cancelled.
    void computeCosts(const Progress& progress) const;

    const CallTree& tree(const Progress& progress = {}) const;  // after the filter's transforms
    const Selection& selection(const Progress& progress = {}) const;
    const Costs& costs() const;

    // Each by descending self cost.
    const std::vector<CostRow<FunctionId>>& functions() const;
    const std::vector<CostRow<ModuleId>>& modules() const;
    const std::vector<CostRow<ThreadId>>& threads() const;

    const CostRow<FunctionId>& costOf(FunctionId function) const { return costOfEachFunction()[function]; }
    std::uint64_t sampleCount() const;
    const FlameTree& flameTree(Direction direction) const;
    // Any event's samples under the same filter. The result is not cached.
    Selection selectionOf(EventId event, const Progress& progress = {}) const;

private:
    const Table<FunctionId, CostRow<FunctionId>>& costOfEachFunction() const;

    std::shared_ptr<const Document> m_document;
    Filter m_filter;
    Ownership m_ownership;
    Basis m_basis;
    Memo m_memo;
};

}  // namespace ember
