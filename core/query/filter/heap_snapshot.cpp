#include "core/query/filter/heap_snapshot.h"

#include "core/query/filter/memory_curve.h"
#include "core/query/filter/selection.h"

namespace ember {
namespace {

// The blocks of one stack, thread and size.
struct LedgerCell {
    StackId stack{};
    ThreadId thread{};
    LabelSetId labels{};
    Balance bytes;
    Balance blocks;
};

std::vector<LedgerCell> cellsOf(const HeapLedger& ledger, TimeRange range, const HeapLedger::Predicate& counts,
                                const Progress& progress) {
    std::vector<LedgerCell> cells;
    HashMap<std::tuple<StackId, ThreadId, LabelSetId>, std::uint32_t> indexOfCell;
    ledger.replay(range, counts, [&](const HeapLedger::Entry& entry) {
        progress.throwIfCancelled();
        const SampleTable& samples = *entry.samples;
        const LedgerCell key{samples.stack[entry.row], samples.thread[entry.row], samples.labelsAt(entry.row)};
        const auto [index, isNew] = indexOfCell.try_emplace({key.stack, key.thread, key.labels}, cells.size());
        LedgerCell& cell = isNew ? cells.emplace_back(key) : cells[index->second];
        cell.bytes.add(entry.bytes(), entry.isGain);
        cell.blocks.add(samples.countAt(entry.row), entry.isGain);
    });
    return cells;
}

// What an owner lost in blocks of one size offsets what it gained in others, as when a vector doubles.
SampleTable gainsOf(std::span<const LedgerCell> cells, Nanoseconds time) {
    HashMap<std::pair<StackId, ThreadId>, Weight> losses;
    for (const LedgerCell& cell : cells) {
        if (cell.bytes.deficit() > 0)
            losses[{cell.stack, cell.thread}] += cell.bytes.deficit();
    }
    SampleTable gains;
    for (const LedgerCell& cell : cells) {
        Weight bytes = cell.bytes.surplus();
        if (const auto loss = losses.find({cell.stack, cell.thread}); loss != losses.end()) {
            const Weight offset = std::min(bytes, loss->second);
            bytes -= offset;
            loss->second -= offset;
        }
        if (bytes == 0)
            continue;
        gains.stack.push_back(cell.stack);
        gains.thread.push_back(cell.thread);
        gains.weight.push_back(bytes);
        gains.time.push_back(time);
        gains.count.push_back(std::max<std::uint64_t>(cell.blocks.surplus(), 1));
        gains.labels.push_back(cell.labels);
    }
    return gains;
}

SampleTable growthWithin(const HeapLedger& ledger, TimeSpan span, const Progress& progress) {
    const auto endOf = [](const SampleTable* samples) { return samples->size() == 0 ? 0 : samples->time.back(); };
    const bool keepsLeaks = span.last >= std::max(endOf(ledger.freed), endOf(ledger.leaked));
    const auto counts = [&](const SampleTable& samples, std::size_t) {
        return !keepsLeaks || &samples != ledger.leaked;
    };
    return gainsOf(cellsOf(ledger, {span.first - ledger.start, span.last - ledger.start}, counts, progress), span.last);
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
        rows.append(gainsOf(cellsOf(ledger, {0, peak.time}, counts, progress), ledger.start + peak.time));
    }
    rows.sortByTime();
    return rows;
}

}  // namespace

bool isHeapSnapshot(const Event& event) {
    using enum HeapMeasure;
    const std::optional<HeapMeasure> measure = heapMeasureOf(event);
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
