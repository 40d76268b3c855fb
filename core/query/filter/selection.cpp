#include "core/query/filter/selection.h"

#include "core/query/filter/heap_snapshot.h"

#include <limits>

namespace ember {
namespace {

// The sample steps of a filter, compiled into look-up tables.
struct SamplePredicate {
    std::size_t firstRow = 0;
    std::size_t endRow = 0;
    AllowedThreads threads;
    std::vector<std::uint8_t> allowsCpu;           // empty where all are allowed
    Table<LabelSetId, std::uint8_t> allowsLabels;  // likewise

    SamplePredicate(const Recording& recording, const SampleTable& samples, const Filter& filter)
        : endRow(samples.size()),
          threads(recording, filter),
          allowsLabels(allowedLabelSets(recording.labels(), filter)) {
        for (const FilterStep& step : filter.steps) {
            std::visit(Overloaded{[&](const TimeRange& range) { keepTimes(recording, samples, range); },
                                  [&](const ByCpu& choice) { keepCpus(samples, choice); }, [](const auto&) {}},
                       step);
        }
    }

    void keepTimes(const Recording& recording, const SampleTable& samples, TimeRange range) {
        const Nanoseconds start = recording.timeSpan().value_or(TimeSpan()).first;
        const auto sinceStart = [&](Nanoseconds time) { return time - start; };
        const auto& times = samples.time;
        if (!samples.hasDuration)  // an earlier row with a duration can overlap the range
            firstRow = std::max<std::size_t>(firstRow, std::ranges::lower_bound(times, range.from, {}, sinceStart) -
                                                           times.begin());
        endRow =
            std::min<std::size_t>(endRow, std::ranges::upper_bound(times, range.to, {}, sinceStart) - times.begin());
    }

    void keepCpus(const SampleTable& samples, const ByCpu& choice) {
        endRow = std::min(endRow, samples.cpu.size());
        allowsCpu.resize(std::size_t{std::numeric_limits<Cpu>::max()} + 1, 1);
        std::vector<std::uint8_t> isListed(allowsCpu.size());
        for (const Cpu cpu : choice.ids)
            isListed[cpu] = 1;
        for (std::size_t cpu = 0; cpu < allowsCpu.size(); ++cpu)
            allowsCpu[cpu] &= (isListed[cpu] != 0) != choice.excludes;
    }
};

void cutTo(TimeSpan range, Selection& selection) {
    auto cut = std::make_shared<SampleTable>(*selection.samples);
    std::erase_if(selection.rows, [&](std::uint32_t row) {
        return cut->time[row] + cut->weight[row] <= range.first || cut->time[row] >= range.last;
    });
    for (std::size_t row = 0; row < cut->size(); ++row) {
        const Nanoseconds end = std::clamp(cut->time[row] + cut->weight[row], range.first, range.last);
        cut->time[row] = std::clamp(cut->time[row], range.first, range.last);
        cut->weight[row] = end - cut->time[row];
    }
    selection.samples = cut.get();
    selection.cut = std::move(cut);
}

}  // namespace

TimeSpan spanOf(const Recording& recording, const Filter& filter) {
    const TimeSpan whole = recording.timeSpan().value_or(TimeSpan());
    Nanoseconds from = 0;
    Nanoseconds to = whole.length();
    for (const FilterStep& step : filter.steps) {
        if (const auto* range = std::get_if<TimeRange>(&step)) {
            from = std::max(from, range->from);
            to = std::min(to, range->to);
        }
    }
    return {whole.first + std::min(from, to), whole.first + to};
}

Table<LabelSetId, std::uint8_t> allowedLabelSets(const Labels& labels, const Filter& filter) {
    Table<LabelSetId, std::uint8_t> isAllowed(filter.find<ByLabel>() ? labels.sets.size() : 0, 1);
    for (const FilterStep& step : filter.steps) {
        const auto* choice = std::get_if<ByLabel>(&step);
        if (!choice)
            continue;
        const auto isListed = [&](LabelId id) {
            const Label& label = labels.all[id];
            return label.key == choice->key &&
                   (choice->values.empty() || std::ranges::count(choice->values, label.value) > 0);
        };
        for (const LabelSetId set : labels.sets.ids())
            isAllowed[set] &= std::ranges::any_of(labels.sets[set], isListed) != choice->excludes;
    }
    return isAllowed;
}

Selection selectSamples(const Recording& recording, const Filter& filter, const CallTree& tree,
                        const Progress& progress) {
    Selection selection{&recording.events()[filter.event].samples, {}};
    if (std::optional<SampleTable> snapshot = heapSnapshotUnder(recording, filter, progress)) {
        selection.cut = std::make_shared<const SampleTable>(std::move(*snapshot));
        selection.samples = selection.cut.get();
    }
    const SampleTable& samples = *selection.samples;
    const SamplePredicate predicate(recording, samples, filter);
    const bool dropsStacks = tree.dropsStacks();
    selection.rows.reserve(predicate.endRow - std::min(predicate.firstRow, predicate.endRow));
    constexpr std::size_t batch = 1 << 16;  // rows between checks for cancellation
    for (std::size_t row = predicate.firstRow; row < predicate.endRow;) {
        progress.throwIfCancelled();
        for (const std::size_t end = std::min(row + batch, predicate.endRow); row < end; ++row) {
            if (predicate.threads.at(samples.thread[row], samples.timeAt(row)) &&
                (predicate.allowsCpu.empty() || predicate.allowsCpu[samples.cpu[row]]) &&
                (predicate.allowsLabels.empty() || predicate.allowsLabels[samples.labelsAt(row)]) &&
                (!dropsStacks || tree.nodeOf(samples.stack[row]) != NodeId::Root))
                selection.rows.push_back(static_cast<std::uint32_t>(row));
        }
    }
    if (samples.hasDuration && filter.find<TimeRange>())
        cutTo(spanOf(recording, filter), selection);
    return selection;
}

}  // namespace ember
