#include "core/query/sampling_error.h"

#include "core/heap/heap_event.h"
#include "core/heap/heap_sampling.h"

#include <charconv>
#include <cmath>
#include <numbers>

namespace ember {
namespace {

Weight roundedWeight(double value) {
    constexpr double largest = 0x1p62;
    return Weight(std::llround(std::clamp(value, 0.0, largest)));
}

constexpr double risk = 0.01;
constexpr double deviations = 2.576;  // of a normal distribution, for that risk

Weight totalOf(const Recording& recording, HeapMeasure measure) {
    const std::optional<EventId> event = HeapEvent{MemoryKind::Heap, measure}.in(recording);
    return event ? recording.events()[*event].samples.totalWeight() : 0;
}

// A peak is the highest of many estimates, so it is probably one that errs upwards, and the error must hold for all at
// once. Each time that the heap's blocks are replaced, they are sampled anew. Over T such turnovers, the error exceeds
// z deviations with a probability of at most 2 T z φ(z) (Pickands, 1969).
double wideningOfPeak(const Recording& recording) {
    const auto peak = double(std::max<Weight>(totalOf(recording, HeapMeasure::Peak), 1));
    const double turnovers = double(totalOf(recording, HeapMeasure::Allocated)) / peak;
    double z = deviations;
    for (int iteration = 0; iteration < 4 && turnovers > 0; ++iteration)
        z = std::sqrt(2 * std::log(2 * turnovers * z / (risk * std::sqrt(2 * std::numbers::pi))));
    return z * z / (deviations * deviations);
}

}  // namespace

// The longer side of the score interval for a Poisson count. Unlike a multiple of the standard deviation, it allows for
// the blocks that no sample shows, each of which would have had up to the largest weight.
Weight errorOf(const Event& event, Estimated estimate) {
    if (!isEstimated(event))
        return 0;
    const bool isBytes = event.unit == Unit::Memory;
    const auto interval = double(event.sampledEvery);
    const double variance = double(estimate.variance) * (isBytes ? interval : 1);
    const double shift = deviations * (isBytes ? interval : 1 / chanceOfSampling(0, event.sampledEvery)) / 2;
    return roundedWeight(deviations * (shift + std::sqrt(variance + (shift * shift))));
}

Table<LabelSetId, std::uint64_t> blockSizesOf(const Labels& labels) {
    Table<LabelSetId, std::uint64_t> sizes(labels.sets.size());
    for (const LabelSetId set : labels.sets.ids()) {
        for (const LabelId id : labels.sets[set]) {
            if (const Label& label = labels.all[id]; label.key == blockSizeLabel)
                std::from_chars(label.value.data(), label.value.data() + label.value.size(), sizes[set]);
        }
    }
    return sizes;
}

HeapEstimator::HeapEstimator(const Recording& recording, const Event& event)
    : m_event(&event), m_sizes(blockSizesOf(recording.labels())) {
    if (isEstimated(event) && HeapEvent::of(event) == HeapEvent{MemoryKind::Heap, HeapMeasure::Peak})
        m_widening = wideningOfPeak(recording);
}

// A block that is sampled with probability p has the weight w = 1/p or size/p, and adds w²(1 - p) to the variance.
Estimated HeapEstimator::ofRow(const SampleTable& samples, std::size_t row) const {
    const Weight weight = samples.weight[row];
    if (!isEstimated(*m_event))
        return {weight, 0};
    const double meanWeight = double(weight) / double(std::max<std::uint64_t>(samples.countAt(row), 1));
    if (m_event->unit != Unit::Memory) {
        const double fraction = meanWeight - std::floor(meanWeight);
        const double ofRounding = double(samples.countAt(row)) * fraction * (1 - fraction);  // each 1/p, up or down
        return {weight, roundedWeight((double(weight) * (meanWeight - 1)) + ofRounding)};
    }
    // A block's weight exceeds its size by less than the interval, and to assume a smaller block is safe.
    const auto interval = double(m_event->sampledEvery);
    const auto largest = double(m_sizes[samples.labelsAt(row)]);
    const double intervals = std::clamp(meanWeight - interval, largest / 2, largest) / interval;
    const double share = intervals == 0 ? 1 : intervals / std::expm1(intervals);
    return {weight, roundedWeight(double(weight) * share * m_widening)};
}

Selection HeapEstimator::variancesOf(const Selection& selection) const {
    auto variances = std::make_shared<SampleTable>(*selection.samples);
    for (const std::uint32_t row : selection.rows)
        variances->weight[row] = ofRow(*selection.samples, row).variance;
    return {variances.get(), selection.rows, variances};
}

Variances::Variances(const Profile& profile)
    : m_selection(HeapEstimator(profile.recording(), profile.event()).variancesOf(profile.selection())),
      m_costs(profile.tree(), m_selection),
      m_functions(profile.recording().functions().size()) {
    for (const CostRow<FunctionId>& row : costByFunction(profile.recording(), m_costs))
        m_functions[row.id] = row;
}

FlameNode Variances::childOf(const FlameNode& parent, FunctionId function, Direction direction) const {
    if (parent.total == 0)
        return {};
    const FlameTree& tree = *m_memo.get([&] { return FlameTree::create(m_costs, direction); }, raw(direction));
    const auto byFunction = [&] {
        std::vector<FlameNode> nodes = tree.children(parent.id);
        std::ranges::sort(nodes, {}, &FlameNode::function);
        return nodes;
    };
    const auto& children = m_memo.get(byFunction, (std::size_t{raw(parent.id)} * 2) + raw(direction));
    const auto child = std::ranges::lower_bound(children, function, {}, &FlameNode::function);
    return child != children.end() && child->function == function ? *child : FlameNode();
}

const Variances* variancesOf(const Profile& profile) {
    return isEstimated(profile.event()) ? &profile.memo().get([&] { return Variances(profile); }) : nullptr;
}

CostRow<FunctionId> varianceOf(const Profile& profile, FunctionId function) {
    const Variances* variances = variancesOf(profile);
    return variances ? variances->ofFunction(function) : CostRow<FunctionId>();
}

Estimated estimateOfAll(const Profile& profile) {
    const Variances* variances = variancesOf(profile);
    return {profile.costs().all(), variances ? variances->costs().all() : 0};
}

}  // namespace ember
