#include "core/features/compare/comparison.h"

#include "core/features/compare/event_matching.h"
#include "core/heap/heap_event.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <cmath>
#include <numeric>
#include <set>

namespace ember {
namespace {

// Folded stacks often hold periods, not sample counts. If all samples weigh the same, this finds that period. It
// ignores the common divisor of a few round counts.
Weight periodBehind(const Event& before, const Event& after) {
    constexpr Weight shortestPeriod = 10'000;
    constexpr std::size_t minCounts = 6;
    if (!hasInferredCounts(before) || !hasInferredCounts(after))
        return 1;
    std::set<Weight> counts(before.samples.weight.begin(), before.samples.weight.end());
    counts.insert(after.samples.weight.begin(), after.samples.weight.end());
    const Weight divisor = std::accumulate(counts.begin(), counts.end(), Weight{0}, std::gcd<Weight, Weight>);
    return divisor >= shortestPeriod && counts.size() >= minCounts ? divisor : 1;
}

// A step that the baseline cannot pass would make it seem to have no cost.
void checkThatStepsApply(const Recording& before, const Filter& filter) {
    const SampleTable& samples = before.events()[filter.event].samples;
    if (filter.find<TimeRange>() && samples.time.size() != samples.size())
        throw Error(Tr::tr("Cannot compare a time range: the baseline has no timestamps."));
    if (filter.find<ByCpu>() && samples.cpu.size() != samples.size())
        throw Error(Tr::tr("Cannot compare with a CPU filter: the baseline’s samples have no CPU numbers."));
    for (const FilterStep& step : filter.steps) {
        if (const auto* label = std::get_if<ByLabel>(&step);
            label && !label->excludes && !before.labels().hasKey(label->key))
            throw Error(
                Tr::tr("Cannot compare with this filter: the baseline has no label “%1”.").arg(printable(label->key)));
    }
}

// Repeated runs follow each other in time, so a range would hold parts of some and nothing of others.
void checkThatRunsAreWhole(const RunList& runs, const Filter& filter) {
    if (runs.count() > 1 && filter.find<TimeRange>())
        throw Error(Tr::tr("Cannot compare a time range of repeated runs. Focus on a function instead."));
}

// A filter by source applies only to the side that has those sources.
Filter filterForBaseline(const AlignedPair& pair, const Filter& filter) {
    const auto isShared = [&](const Origin& source) {
        return std::ranges::count(pair.after.sources(), source.name, &Origin::name) > 0;
    };
    Filter own = std::ranges::any_of(pair.before.sources(), isShared) ? filter : filter.without<BySource>();
    own.event = counterpartOf(pair.after.events()[filter.event], pair.before);
    checkThatStepsApply(pair.before, own);
    return own;
}

// A filter that leaves none of the allocations is probably mistyped, and another tool's empty file probably a failure.
bool isNoneAResult(const Recording& recording, const Event& event) {
    const std::optional<HeapEvent> heap = HeapEvent::of(event);
    const std::optional<EventId> allocated =
        heap ? HeapEvent(heap->kind, HeapMeasure::Allocated).in(recording) : std::nullopt;
    if (!heap || !allocated)
        return false;
    if (recording.events()[*allocated].samples.size() == 0)
        return hasOwnHeapProfile(recording);
    return heap->measure != HeapMeasure::Allocated && heap->measure != HeapMeasure::Allocations;
}

}  // namespace

bool hasInferredCounts(const Event& event) {
    return event.unit == Unit::Samples && !event.samples.count.empty();
}

Comparison::Comparison(const AlignedPair& pair, const Filter& filter, const CallTree& tree, Basis basis)
    : m_pair(&pair), m_tree(&tree), m_before{filterForBaseline(pair, filter)}, m_after{filter} {
    m_before.runs = RunList(pair.before, m_before.filter);
    m_after.runs = RunList(pair.after, filter);
    for (const Side side : bothSides)
        checkThatRunsAreWhole(runs(side), filter);
    m_isPaired = m_before.runs.isPairedWith(m_after.runs);
    const Event& before = pair.before.events()[m_before.filter.event];
    if (HeapEvent::of(event()))
        m_heapNoise = {HeapNoise(pair.before, before), HeapNoise(pair.after, event())};
    else
        m_period = periodBehind(before, event());
    m_knowsNoise = !before.isSummed && !event().isSummed;
    weigh(Side::Before, m_before);
    weigh(Side::After, m_after);
    setBasis(basis);
    for (const NodeId node : tree.descendants(NodeId::Root))
        m_weightedNodes += std::size_t{m_before.total[node].weight > 0 || m_after.total[node].weight > 0};
}

bool Comparison::isExact() const {
    return m_knowsNoise && isOfHeap() && std::ranges::all_of(m_heapNoise, &HeapNoise::isExact);
}

bool Comparison::hasDataOnBothSides() const {
    return std::ranges::all_of(bothSides,
                               [&](Side side) { return allOn(side) > 0 || isNoneAResult(recording(side), event()); });
}

Comparison Comparison::withBasis(Basis basis) const {
    Comparison other = *this;
    other.setBasis(basis);
    return other;
}

// `visit` takes a sample's stack, run and evidence.
void Comparison::forEachSample(Side side, const auto& visit) const {
    const Selection selection = selectSamples(recording(side), filter(side), *m_tree);
    const SampleTable& samples = *selection.samples;
    const EvidenceReader reader(recording(side), filter(side).event, m_period);
    for (const std::uint32_t row : selection.rows) {
        if (samples.weight[row] > 0)
            visit(samples.stack[row], runs(side).runOf(recording(side).threads()[samples.thread[row]]),
                  isOfHeap() ? m_heapNoise.at(raw(side)).of(samples, row) : reader.of(samples, row));
    }
}

void Comparison::weigh(Side side, Part& part) const {
    part.self = Table<NodeId, Evidence>(m_tree->size());
    part.allByRun.resize(part.runs.count());
    std::vector<RunWeights::Entry> entries;
    forEachSample(side, [&](StackId stack, std::uint32_t run, const Evidence& evidence) {
        part.self[m_tree->nodeOf(stack)] += evidence;
        part.allByRun[run] += double(evidence.weight);
        if (evidence.squares > 0)
            part.samples += double(evidence.weight) * double(evidence.weight) / evidence.squares;
        if (hasRepeats())
            entries.push_back({m_tree->nodeOf(stack), run, evidence.weight});
    });
    part.byRun = RunWeights(std::move(entries));
    part.total = part.self;
    for (NodeId node{std::uint32_t(m_tree->size() - 1)}; node != NodeId::Root; node = NodeId(raw(node) - 1))
        part.total[m_tree->parent(node)] += part.total[node];
}

void Comparison::setBasis(Basis basis) {
    m_basis = basis;
    constexpr double negligibleShare = 0.005;
    const auto minOn = [&](Side side) {
        return scaleOf(side) *
               (event().unit == Unit::Time ? double(timeTolerance) : negligibleShare * double(on(side).all()));
    };
    const auto samplingOf = [&](Side side) { return ChangeTest::Sampling{meanSampleWeightOf(side), scaleOf(side)}; };
    const ChangeTest::Tolerance jitter{measuredTolerance, std::max(minOn(Side::Before), minOn(Side::After))};
    m_test = ChangeTest(samplingOf(Side::Before), samplingOf(Side::After), jitter);
}

double Comparison::scaleOf(Side side) const {
    return 1 / double(m_basis == Basis::Relative ? std::max<Weight>(on(side).all(), 1) : runs(side).count());
}

// A side without samples is assumed to have the other side's.
double Comparison::meanSampleWeightOf(Side side) const {
    const Part& part = on(side).samples > 0 ? on(side) : on(side == Side::Before ? Side::After : Side::Before);
    const Weight sampled = part.all() - part.total[NodeId::Root].measured;
    return sampled > 0 ? double(sampled) / part.samples : 1;
}

HeapNoise::Cost Comparison::heapCostOf(const Tally& tally, Side side) const {
    return {m_heapNoise.at(raw(side)), tally.evidence.at(raw(side)), scaleOf(side)};
}

double Comparison::riskAmong(std::size_t count) const {
    const std::uint32_t looks = std::max(m_before.runs.looks(), m_after.runs.looks());
    return significanceLevel / double(std::max<std::size_t>(count, 1) * looks);
}

void Comparison::add(Tally& tally, NodeId node, Extent extent) const {
    for (const Side side : bothSides) {
        const Evidence& evidence = (extent == Extent::Self ? on(side).self : on(side).total)[node];
        tally.evidence.at(raw(side)) += evidence;
        if (evidence.weight == 0 || !hasRepeats())
            continue;
        std::vector<double>& sums = tally.byRun.at(raw(side));
        sums.resize(runs(side).count());
        on(side).byRun.addTo(sums, node, extent == Extent::Self ? NodeId(raw(node) + 1) : m_tree->subtreeEnd(node));
    }
}

Comparison::Tally Comparison::tallyOf(NodeId node, Extent extent) const {
    Tally tally;
    add(tally, node, extent);
    return tally;
}

ChangeEstimate Comparison::estimateOfRuns(std::span<const double> before, std::span<const double> after,
                                          double risk) const {
    return m_isPaired ? ChangeEstimate::ofPairs(before, after, risk)
                      : ChangeEstimate::ofRuns(Mean::of(before), Mean::of(after), risk);
}

ChangeEstimate Comparison::estimateOfSamples(const Tally& tally, std::size_t among) const {
    if (isOfHeap())
        return HeapNoise::estimate(heapCostOf(tally, Side::Before), heapCostOf(tally, Side::After), riskAmong(among));
    if (!hasRepeats())
        return m_test.estimate(tally.evidence[0], tally.evidence[1], among);
    // The total is known to a sample in each run. How it divides among the functions is left to chance.
    const auto sampledOn = [&](Side side) {
        const Evidence& evidence = tally.evidence.at(raw(side));
        const double byChance = evidence.squares * (1 - shareOf(evidence.weight, on(side).all()));
        const double rounding =
            evidence.measured > 0 ? 0 : double(runs(side).count()) * std::pow(meanSampleWeightOf(side), 2) / 4;
        return Mean{double(evidence.weight) * scaleOf(side), (byChance + rounding) * scaleOf(side) * scaleOf(side)};
    };
    return ChangeEstimate::ofKnownNoise(sampledOn(Side::Before), sampledOn(Side::After), riskAmong(among));
}

bool Comparison::differsBySamples(const Tally& tally, std::size_t among) const {
    return isOfHeap() ? HeapNoise::isSignificant(heapCostOf(tally, Side::Before), heapCostOf(tally, Side::After),
                                                 riskAmong(among))
                      : m_test.isSignificant(tally.evidence[0], tally.evidence[1], among);
}

// A few runs with a few samples each may agree by chance, so no interval is narrower than sampling alone makes it.
ChangeEstimate Comparison::estimateOf(const Tally& tally, std::size_t among) const {
    const ChangeEstimate least = estimateOfSamples(tally, among);
    if (!hasRepeats())
        return least;
    std::array<std::vector<double>, 2> values = tally.byRun;
    for (const Side side : bothSides) {
        const double share = shareOf(tally.evidence.at(raw(side)).weight, on(side).all());
        std::vector<double>& own = values.at(raw(side));
        own.resize(runs(side).count());
        // A share deviates only by what a run's total does not explain.
        for (std::size_t run = 0; m_basis == Basis::Relative && run < own.size(); ++run)
            own[run] = share + ((own[run] - (share * on(side).allByRun[run])) * scaleOf(side) * double(own.size()));
    }
    const ChangeEstimate observed = estimateOfRuns(values[0], values[1], riskAmong(among));
    return observed.margin() >= least.margin() ? observed : least;
}

CostChange Comparison::changeOf(const Tally& tally, std::size_t among) const {
    CostChange change{tally.evidence[0].weight, tally.evidence[1].weight};
    const double size = difference(change);
    if (!knowsNoise() || !tally.hasWeight())
        return {change.before, change.after, size != 0, {size, size}};
    change.interval = estimateOf(tally, among).difference();
    change.isSignificant = hasRepeats() ? change.interval.excludesZero() : differsBySamples(tally, among);
    if (change.isSignificant != change.interval.excludesZero())  // the exact test has the last word
        (size > 0 ? change.interval.low : change.interval.high) = 0;
    return change;
}

Interval Comparison::growthOfWhole() const {
    const CostChange change = whole();
    const double size = growth(change);
    const bool isCertain = isExact() && (!hasRepeats() || !tallyOfAll().hasWeight());
    if (!knowsNoise() || m_basis == Basis::Relative || isCertain)
        return {size, size};
    Interval interval = estimateOf(tallyOfAll(), 1).growth();
    if (change.isSignificant != interval.excludesZero())
        (size > 0 ? interval.low : interval.high) = 0;
    return interval;
}

std::optional<Interval> Comparison::growthOfElapsedTime() const {
    if (m_before.runs.count() == 1 || m_after.runs.count() == 1)
        return std::nullopt;
    return estimateOfRuns(m_before.runs.elapsedTimes(), m_after.runs.elapsedTimes(), riskAmong(1)).growth();
}

double Comparison::difference(const CostChange& change) const {
    if (scaleOf(Side::Before) == scaleOf(Side::After))  // exact for equal weights
        return (double(change.after) - double(change.before)) * scaleOf(Side::After);
    return (double(change.after) * scaleOf(Side::After)) - (double(change.before) * scaleOf(Side::Before));
}

double Comparison::growth(const CostChange& change) const {
    if (change.before == 0)
        return change.after == 0 ? 0 : HUGE_VAL;
    return difference(change) / (double(change.before) * scaleOf(Side::Before));
}

std::vector<ChangeRow> Comparison::rowsBy(const Groups& groups,
                                          const std::function<GroupId(NodeId)>& selfGroupOf) const {
    struct Sums {
        Tally self;
        Tally total;
        NodeId countedUpTo{};  // frames inside it are recursive calls
    };
    Table<GroupId, Sums> table(groups.count());
    for (const NodeId node : m_tree->descendants(NodeId::Root)) {
        add(table[selfGroupOf(node)].self, node, Extent::Self);
        if (Sums& sums = table[groups.groupAt(*m_tree, node)]; node >= sums.countedUpTo) {
            add(sums.total, node, Extent::Total);
            sums.countedUpTo = m_tree->subtreeEnd(node);
        }
    }

    const auto compared = std::size_t(std::ranges::count_if(table, &Tally::hasWeight, &Sums::total));
    std::vector<ChangeRow> rows;
    for (const GroupId id : table.ids()) {
        if (table[id].total.hasWeight())
            rows.push_back({{changeOf(table[id].self, compared), changeOf(table[id].total, compared)}, id});
    }
    std::ranges::stable_sort(rows, std::greater(), [this](const ChangeRow& row) {
        return std::pair(std::abs(difference(row.self)), std::abs(difference(row.total)));
    });
    return rows;
}

std::vector<ChangeRow> Comparison::by(Grouping grouping) const {
    const Groups groups(m_pair->after, grouping);
    return rowsBy(groups, [&](NodeId node) { return groups.groupAt(*m_tree, node); });
}

std::vector<ChangeRow> Comparison::byOwner(const Table<NodeId, std::optional<FunctionId>>& owners) const {
    const Groups groups(m_pair->after, Grouping::Function);
    const auto ownerOf = [&](NodeId node) { return groups.groupOf(owners[node].value_or(m_tree->function(node))); };
    std::vector<ChangeRow> rows = rowsBy(groups, ownerOf);
    std::erase_if(rows, [](const ChangeRow& row) { return row.self.before == 0 && row.self.after == 0; });
    return rows;
}

std::vector<CostChanges> Comparison::of(const ShownFrames& frames, Direction direction) const {
    std::vector<CostChanges> changes;
    changes.reserve(frames.size());
    if (direction == Direction::TopDown) {
        for (const NodeId node : nodesOf(frames, *m_tree)) {
            changes.push_back({changeOf(tallyOf(node, Extent::Self), m_weightedNodes),
                               changeOf(tallyOf(node, Extent::Total), m_weightedNodes)});
        }
    } else if (!frames.empty()) {
        std::vector<Tally> sums(frames.size());
        const auto hasWeight = [this](NodeId leaf) {
            return m_before.self[leaf].weight > 0 || m_after.self[leaf].weight > 0;
        };
        climbFromLeaves(frames, *m_tree, hasWeight,
                        [&](std::uint32_t frame, NodeId leaf) { add(sums[frame], leaf, Extent::Self); });
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const CostChange change = changeOf(sums[frame], m_weightedNodes);
            changes.push_back({frame > 0 && frames[frame].parent == 0 ? change : CostChange(), change});
        }
    }
    if (!changes.empty())
        changes.front().total = whole();
    return changes;
}

std::vector<CostChange> Comparison::ofStacks(std::size_t count, const CostsOfStack& costsOf) const {
    std::vector<Tally> sums(count);
    for (const Side side : bothSides) {
        forEachSample(side, [&](StackId stack, std::uint32_t run, const Evidence& evidence) {
            for (const std::uint32_t cost : costsOf(side, stack)) {
                sums[cost].evidence.at(raw(side)) += evidence;
                sums[cost].byRun.at(raw(side)).resize(runs(side).count());
                sums[cost].byRun.at(raw(side))[run] += double(evidence.weight);
            }
        });
    }
    const auto compared = std::size_t(std::ranges::count_if(sums, &Tally::hasWeight));
    return mapped(sums, [&](const Tally& tally) { return changeOf(tally, compared); });
}

Costs Comparison::widthsOf(Side side) const {
    Table<NodeId, Weight> widths(m_tree->size());
    for (const NodeId node : widths.ids())
        widths[node] = on(side).self[node].weight;
    return {*m_tree, widths};
}

// The side with fewer runs is scaled up, since a mean would round rare stacks away.
Costs Comparison::widthsOfBoth() const {
    const long double most = std::max(m_before.runs.count(), m_after.runs.count());
    const auto widthOn = [&](const Part& part, NodeId node) {
        return Weight(most / part.runs.count() * part.self[node].weight);
    };
    Table<NodeId, Weight> widths(m_tree->size());
    for (const NodeId node : widths.ids())
        widths[node] = std::max(widthOn(m_before, node), widthOn(m_after, node));
    return {*m_tree, widths};
}

}  // namespace ember
