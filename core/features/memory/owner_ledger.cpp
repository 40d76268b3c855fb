#include "core/features/memory/owner_ledger.h"

namespace ember {

OwnerLedger::OwnerLedger(const HeapLedger& ledger, const HeapLedger::Predicate& counts, const MemoryOwners& owners)
    : m_ownerCount(owners.all.size()) {
    ledger.replay(HeapLedger::always, counts, [&](const HeapLedger::Entry& entry) {
        m_changes.push_back({owners.ofStack[entry.samples->stack[entry.row]], entry.isGain, entry.bytes()});
        if (m_ticks.empty() || m_ticks.back().time != entry.time)
            m_ticks.push_back({entry.time});
        m_ticks.back().end = m_changes.size();
    });
}

void OwnerLedger::replay(TimeRange range, auto visit) const {
    auto tick = std::ranges::upper_bound(m_ticks, range.from, {}, &Tick::time);
    std::size_t done = tick == m_ticks.begin() ? 0 : std::prev(tick)->end;
    visit(range.from, std::span(m_changes).first(done));
    for (; tick != m_ticks.end() && tick->time <= range.to; done = tick++->end)
        visit(tick->time, std::span(m_changes).subspan(done, tick->end - done));
}

Table<MemoryOwnerId, Weight> OwnerLedger::highsIn(TimeRange range) const {
    Table<MemoryOwnerId, Weight> highs(m_ownerCount);
    Table<MemoryOwnerId, Balance> alive(m_ownerCount);
    replay(range, [&](Nanoseconds, std::span<const Change> changes) {
        for (const Change& change : changes)
            alive[change.owner].add(change.bytes, change.isGain);
        for (const Change& change : changes)
            highs[change.owner] = std::max(highs[change.owner], alive[change.owner].surplus());
    });
    return highs;
}

MemoryHistory OwnerLedger::historyOf(std::vector<MemoryOwnerId> owners, TimeRange range) const {
    Table<MemoryOwnerId, std::size_t> bandOf(m_ownerCount, owners.size());
    for (std::size_t band = 0; band < owners.size(); ++band)
        bandOf[owners[band]] = band;
    std::vector<Balance> alive(owners.size() + 1);
    MemoryHistory history{range, std::move(owners)};
    history.bands.resize(alive.size());
    replay(range, [&](Nanoseconds time, std::span<const Change> changes) {
        for (const Change& change : changes)
            alive[bandOf[change.owner]].add(change.bytes, change.isGain);
        Weight total = 0;
        for (std::size_t band = 0; band < alive.size(); ++band)
            total += history.bands[band].emplace_back(alive[band].surplus());
        history.times.push_back(time);
        history.totals.push_back(total);
    });
    return history;
}

}  // namespace ember
