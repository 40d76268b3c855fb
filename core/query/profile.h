#pragma once

#include "core/query/cost_table.h"
#include "core/query/document.h"
#include "core/query/flame_tree.h"

namespace ember {

// Whether costs are compared as they are, or as shares of their own side's whole.
enum class Basis : std::uint8_t { Absolute, Shares };

// A document under one filter: what every view and every command draws from. It never changes, and any thread may use
// it. Making one is free: each part is computed on first use, so a command pays only for what it prints.
class Profile {
public:
    // `ownership` says which code is the user's while the filter has no Just my code to say so.
    Profile(std::shared_ptr<const Document> document, Filter filter, const Ownership& ownership = {},
            Basis basis = Basis::Absolute);
    Profile(Recording recording, Filter filter);  // of a recording that has no file

    const std::shared_ptr<const Document>& document() const { return m_document; }
    const Recording& recording() const { return m_document->recording(); }
    const Filter& filter() const { return m_filter; }
    const Event& event() const { return recording().events()[m_filter.event]; }
    const Ownership& ownership() const { return m_ownership; }
    Basis basis() const { return m_basis; }
    const Memo& memo() const { return m_memo; }

    // Computes the tree, the costs and their tables, so that the GUI thread can read them at once. Throws Cancelled.
    void computeCosts(const Progress& progress) const;

    const CallTree& tree(const Progress& progress = {}) const;  // the stacks as the filter leaves them
    const Selection& selection(const Progress& progress = {}) const;
    const Costs& costs() const;

    // Each by falling self cost.
    const std::vector<CostRow<FunctionId>>& functions() const;
    const std::vector<CostRow<ModuleId>>& modules() const;
    const std::vector<CostRow<ThreadId>>& threads() const;

    const CostRow<FunctionId>& costOf(FunctionId function) const { return costOfEachFunction()[function]; }
    std::uint64_t sampleCount() const;
    const FlameTree& flameTree(Direction direction) const;
    // Any event's samples under the same filter. The result is not kept.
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
