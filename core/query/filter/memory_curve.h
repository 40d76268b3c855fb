// Bytes in use over time: alive in the heap or in mappings, or resident.
#pragma once

#include "core/heap/heap_event.h"
#include "core/query/filter/call_tree.h"
#include "core/query/filter/filter.h"

#include <functional>

namespace ember {

struct MemoryCurve {
    struct Step {
        Nanoseconds time = 0;     // counted as in a TimeRange
        std::uint64_t bytes = 0;  // from then on

        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;  // in time order. Before the first there is nothing

    std::uint64_t bytesAt(Nanoseconds time) const;
    // The most bytes, and the first time in the range at which there are so many.
    Step peakWithin(TimeRange range) const;
    Step peak() const { return peakWithin({0, UINT64_MAX}); }
};

// What was gained and lost, in bytes or in blocks.
class Balance {
public:
    void add(Weight amount, bool isGain) { (isGain ? m_gained : m_lost) += amount; }

    // Neither is negative. A part of the run, or a damaged file, can have a free without its allocation.
    Weight surplus() const { return m_gained - std::min(m_gained, m_lost); }
    Weight deficit() const { return m_lost - std::min(m_gained, m_lost); }

private:
    Weight m_gained = 0;
    Weight m_lost = 0;
};

// The events from which the bytes alive at any time follow. It must not outlive the recording.
struct HeapLedger {
    using Predicate = std::function<bool(const SampleTable& samples, std::size_t row)>;

    struct Entry {
        Nanoseconds time = 0;  // counted as in a TimeRange
        const SampleTable* samples = nullptr;
        std::size_t row = 0;
        bool isGain = false;

        Weight bytes() const { return samples->weight[row]; }
    };

    static constexpr TimeRange always{0, latestTime};

    const SampleTable* allocated = nullptr;
    const SampleTable* freed = nullptr;
    const SampleTable* leaked = nullptr;
    Nanoseconds start = 0;  // of the recording

    // Nothing if the recording lacks them, or their times.
    static std::optional<HeapLedger> of(const Recording& recording, MemoryKind kind);

    // Visits the rows that count, in time order. Only the sum after all entries of one time is a state of the heap.
    void replay(TimeRange range, const Predicate& counts, const std::function<void(const Entry&)>& visit) const;
    MemoryCurve curveOf(const Predicate& counts) const;
};

// The ledger's rows that pass the filter, whatever its event and time range; with `through`, only those allocated under
// that function. `tree` must be `treeFor` the same stack steps, and outlive the result.
HeapLedger::Predicate ledgerRowsUnder(const Recording& recording, const Filter& filter, const CallTree& tree,
                                      std::optional<FunctionId> through = std::nullopt);
// The bytes alive by those rows. Empty if the recording has no such memory.
MemoryCurve aliveOverTime(const Recording& recording, const Filter& filter, const CallTree& tree, MemoryKind kind,
                          std::optional<FunctionId> through = std::nullopt);

// For each thread, whether the filter allows any thread of its process.
Table<ThreadId, std::uint8_t> threadsOfChosenProcesses(const Recording& recording, const Filter& filter);

// The sum of the resident sets of the processes of which the filter allows a thread. Empty if none was recorded.
MemoryCurve residentOverTime(const Recording& recording, const Filter& filter = {});

}  // namespace ember
