#pragma once

#include "core/features/memory/memory_history.h"
#include "core/query/filter/memory_curve.h"

namespace ember {

// The changes to the memory of each owner, from the start of the recording, which say what was alive at any time.
// Times are counted from the recording's first sample.
class OwnerLedger {
public:
    OwnerLedger(const HeapLedger& ledger, const HeapLedger::Predicate& counts, const MemoryOwners& owners);

    Table<MemoryOwnerId, Weight> highsIn(TimeRange range) const;  // each owner's at its own time
    MemoryHistory historyOf(std::vector<MemoryOwnerId> owners, TimeRange range) const;

private:
    struct Change {
        MemoryOwnerId owner{};
        bool isGain = false;
        Weight bytes = 0;
    };
    struct Tick {
        Nanoseconds time = 0;
        std::size_t end = 0;  // of its changes
    };

    // Calls `visit(time, changes)` with all changes up to the range's start, and then for each tick in the range.
    void replay(TimeRange range, auto visit) const;

    std::size_t m_ownerCount;
    std::vector<Change> m_changes;
    std::vector<Tick> m_ticks;
};

}  // namespace ember
