#include "core/query/sampling_error.h"

#include "core/heap/heap_event.h"

#include <charconv>
#include <cmath>

namespace ember {
namespace {

Weight roundedWeight(double value) {
    constexpr double largest = 0x1p62;
    return Weight(std::llround(std::clamp(value, 0.0, largest)));
}

}  // namespace

// The longer side of the score interval for a Poisson count. Unlike z standard deviations, it also holds for an
// estimate that rests on a few blocks, whose variance is too low just when the estimate is.
Weight errorOf(const Event& event, Estimated estimate) {
    constexpr double z = 2.576;
    if (!isEstimated(event) || estimate.value == 0)  // so many bytes, or blocks of one byte, can escape the sampling
        return roundedWeight(z * z * double(event.sampledEvery));
    const bool isBytes = event.unit == Unit::Memory;
    const auto interval = double(event.sampledEvery);
    const double variance = double(estimate.variance) * (isBytes ? interval : 1);
    const double ofOneBlock = isBytes ? std::min(interval, std::sqrt(variance)) : variance / double(estimate.value);
    const double shift = z * ofOneBlock / 2;
    return roundedWeight(z * (shift + std::sqrt(variance + (shift * shift))));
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
    return {weight, intervals == 0 ? weight : roundedWeight(double(weight) * intervals / std::expm1(intervals))};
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
