#include "core/query/filter/heap_snapshot.h"

#include "core/query/filter/memory_curve.h"
#include "core/query/filter/selection.h"

namespace ember {
namespace {

// Sums a ledger's rows for each stack, thread and block size.
class HeapBalance {
public:
    HeapBalance(const HeapLedger& ledger, const Progress& progress) : m_ledger(ledger), m_progress(progress) {}

    // `leaksUntil` is exclusive.
    void add(TimeSpan span, Nanoseconds leaksUntil, const HeapLedger::Predicate& counts) {
        add(*m_ledger.allocated, &Cell::gained, span.first, span.last + 1, counts);
        add(*m_ledger.freed, &Cell::lost, span.first, span.last + 1, counts);
        add(*m_ledger.leaked, &Cell::lost, span.first, leaksUntil, counts);
    }

    // What an owner lost in blocks of one size offsets what it gained in others, as when a vector doubles.
    SampleTable gainsAt(Nanoseconds time) const {
        HashMap<std::pair<StackId, ThreadId>, Weight> losses;
        for (const Cell& cell : m_cells) {
            if (cell.lost.bytes > cell.gained.bytes)
                losses[{cell.stack, cell.thread}] += cell.lost.bytes - cell.gained.bytes;
        }
        SampleTable gains;
        for (const Cell& cell : m_cells) {
            Weight bytes = excessOf(cell.gained.bytes, cell.lost.bytes);
            if (const auto loss = losses.find({cell.stack, cell.thread}); loss != losses.end())
                bytes = excessOf(bytes, std::exchange(loss->second, excessOf(loss->second, bytes)));
            if (bytes == 0)
                continue;
            gains.stack.push_back(cell.stack);
            gains.thread.push_back(cell.thread);
            gains.weight.push_back(bytes);
            gains.time.push_back(time);
            gains.count.push_back(std::max<std::uint64_t>(excessOf(cell.gained.blocks, cell.lost.blocks), 1));
            gains.labels.push_back(cell.labels);
        }
        return gains;
    }

private:
    struct Amount {
        Weight bytes = 0;
        std::uint64_t blocks = 0;
    };
    struct Cell {
        StackId stack{};
        ThreadId thread{};
        LabelSetId labels{};
        Amount gained;
        Amount lost;
    };

    static std::uint64_t excessOf(std::uint64_t a, std::uint64_t b) { return a - std::min(a, b); }

    void add(const SampleTable& samples, Amount Cell::* side, Nanoseconds from, Nanoseconds until,
             const HeapLedger::Predicate& counts) {
        for (std::size_t row = std::ranges::lower_bound(samples.time, from) - samples.time.begin();
             row < samples.size() && samples.time[row] < until; ++row) {
            m_progress.throwIfCancelled();
            if (!counts(samples, row))
                continue;
            const Cell key{samples.stack[row], samples.thread[row], samples.labelsAt(row)};
            const auto [entry, isNew] = m_indexOfCell.try_emplace({key.stack, key.thread, key.labels}, m_cells.size());
            if (isNew)
                m_cells.push_back(key);
            Amount& amount = m_cells[entry->second].*side;
            amount.bytes += samples.weight[row];
            amount.blocks += samples.countAt(row);
        }
    }

    const HeapLedger& m_ledger;
    const Progress& m_progress;
    std::vector<Cell> m_cells;
    HashMap<std::tuple<StackId, ThreadId, LabelSetId>, std::uint32_t> m_indexOfCell;
};

SampleTable growthWithin(const HeapLedger& ledger, TimeSpan span, const Progress& progress) {
    const auto endOf = [](const SampleTable* samples) { return samples->size() == 0 ? 0 : samples->time.back(); };
    const bool reachesEnd = span.last >= std::max(endOf(ledger.freed), endOf(ledger.leaked));
    HeapBalance balance(ledger, progress);
    balance.add(span, reachesEnd ? 0 : span.last, [](const SampleTable&, std::size_t) { return true; });
    return balance.gainsAt(span.last);
}

SampleTable peakWithin(const Recording& recording, const HeapLedger& ledger, TimeSpan span,
                       const Table<ThreadId, std::uint8_t>& isChosen, const Progress& progress) {
    SampleTable rows;
    for (std::uint32_t source = 0; source < std::max<std::size_t>(recording.sources().size(), 1); ++source) {
        const auto counts = [&](const SampleTable& samples, std::size_t row) {
            return isChosen[samples.thread[row]] && recording.threads()[samples.thread[row]].source == SourceId{source};
        };
        const MemoryCurve::Step peak =
            ledger.curveOf(counts).peakWithin({span.first - ledger.start, span.last - ledger.start});
        const Nanoseconds time = ledger.start + peak.time;
        HeapBalance balance(ledger, progress);
        balance.add({0, time}, time, counts);
        rows.append(balance.gainsAt(time));
    }
    rows.sortByTime();
    return rows;
}

}  // namespace

bool isHeapSnapshot(const Event& event) {
    using enum HeapMeasure;
    const HeapMeasure measure = HeapEvent::of(event).value_or(HeapEvent()).measure;
    return measure == Peak || measure == Leaked || measure == Growth;
}

std::optional<SampleTable> heapSnapshotUnder(const Recording& recording, const Filter& filter,
                                             const Progress& progress) {
    const std::optional<HeapEvent> event = HeapEvent::of(recording.events()[filter.event]);
    if (!event || (event->measure != HeapMeasure::Growth && event->measure != HeapMeasure::Peak))
        return std::nullopt;
    const std::optional<HeapLedger> ledger = HeapLedger::of(recording, event->kind);
    if (!ledger)
        return std::nullopt;
    const auto* range = filter.find<TimeRange>();
    const TimeSpan span = spanOf(recording, filter);
    if (range && range->from > span.last - ledger->start)  // it begins after the recording
        return SampleTable();
    if (event->measure == HeapMeasure::Growth)
        return range ? std::optional(growthWithin(*ledger, span, progress)) : std::nullopt;
    const Table<ThreadId, std::uint8_t> isChosen = threadsOfChosenProcesses(recording, filter);
    if (!range && std::ranges::count(isChosen, 0) == 0)
        return std::nullopt;
    return peakWithin(recording, *ledger, span, isChosen, progress);
}

}  // namespace ember
