#include "core/features/memory/owner_ledger.h"

namespace ember {
namespace {

// A damaged file can have a free without its allocation.
Weight unlessNegative(Weight sum) {
    return std::int64_t(sum) < 0 ? 0 : sum;
}

struct RowCursor {
    const Selection& selection;
    bool isGain = false;
    Nanoseconds delay = 0;
    std::size_t next = 0;

    bool isDone() const { return next == selection.rows.size(); }
    Nanoseconds time() const { return isDone() ? latestTime : selection.samples->time[selection.rows[next]] + delay; }
};

}  // namespace

OwnerLedger::OwnerLedger(const Rows& rows, const MemoryOwners& owners, Nanoseconds start)
    : m_ownerCount(owners.all.size()) {
    const auto& [allocated, freed, leaked] = rows;
    // Leaked blocks are still alive at the moment when their process ends.
    std::array cursors{RowCursor{allocated, true}, RowCursor{freed}, RowCursor{leaked, false, 1}};
    m_changes.reserve(allocated.rows.size() + freed.rows.size() + leaked.rows.size());
    while (!std::ranges::all_of(cursors, &RowCursor::isDone)) {
        const Nanoseconds time = std::ranges::min_element(cursors, {}, &RowCursor::time)->time();
        for (RowCursor& cursor : cursors) {
            for (; !cursor.isDone() && cursor.time() == time; ++cursor.next) {
                const SampleTable& samples = *cursor.selection.samples;
                const std::uint32_t row = cursor.selection.rows[cursor.next];
                m_changes.push_back({owners.ofStack[samples.stack[row]],
                                     cursor.isGain ? samples.weight[row] : 0 - samples.weight[row]});
            }
        }
        m_ticks.push_back({time - start, m_changes.size()});
    }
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
    Table<MemoryOwnerId, Weight> alive(m_ownerCount);
    replay(range, [&](Nanoseconds, std::span<const Change> changes) {
        for (const Change& change : changes)
            alive[change.owner] += change.bytes;
        for (const Change& change : changes)
            highs[change.owner] = std::max(highs[change.owner], unlessNegative(alive[change.owner]));
    });
    return highs;
}

MemoryHistory OwnerLedger::historyOf(std::vector<MemoryOwnerId> owners, TimeRange range) const {
    Table<MemoryOwnerId, std::size_t> bandOf(m_ownerCount, owners.size());
    for (std::size_t band = 0; band < owners.size(); ++band)
        bandOf[owners[band]] = band;
    std::vector<Weight> alive(owners.size() + 1);
    MemoryHistory history{range, std::move(owners)};
    history.bands.resize(alive.size());
    replay(range, [&](Nanoseconds time, std::span<const Change> changes) {
        for (const Change& change : changes)
            alive[bandOf[change.owner]] += change.bytes;
        Weight total = 0;
        for (std::size_t band = 0; band < alive.size(); ++band)
            total += history.bands[band].emplace_back(unlessNegative(alive[band]));
        history.times.push_back(time);
        history.totals.push_back(total);
    });
    return history;
}

}  // namespace ember
