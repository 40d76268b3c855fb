#include "core/features/ratios/flame_ratios.h"

#include "core/features/flame/frame_paths.h"
#include "core/query/profile.h"
#include "core/table/mapped.h"

namespace ember {

FlameRatios::FlameRatios(const Recording& recording, const Ratio& ratio, const Filter& filter, const CallTree& tree)
    : m_recording(&recording), m_ratio(&ratio), m_tree(&tree) {
    for (const Ratio::Term& term : ratio.terms) {
        Selection selection = selectSamples(recording, {term.event, filter.steps}, tree);
        Costs weights(tree, selection);
        Costs counts(tree, selection, Measure::Samples);
        m_parts.push_back({term.event, std::move(selection), std::move(weights), std::move(counts)});
    }
}

std::vector<RatioValue> FlameRatios::ofGraph(const FlameLayout& layout, Direction direction) const {
    if (layout.frames.empty())
        return {};
    return valuesOf(direction == Direction::TopDown ? tallyTopDown(layout) : tallyBottomUp(layout));
}

std::vector<RatioValue> FlameRatios::ofChart(const FlameLayout& layout, const ChartTimes& chart) const {
    const std::vector<NodeId> nodes = nodesOf(shownIn(layout), *m_tree);
    const Nanoseconds origin = m_recording->timeSpan().value_or(TimeSpan()).first;
    std::vector<Tallies> frames = blankTallies(layout);
    for (const Part& part : m_parts) {
        const SampleTable& samples = *part.selection.samples;
        std::vector<std::uint32_t> rows;
        std::ranges::copy_if(part.selection.rows, std::back_inserter(rows), [&](std::uint32_t row) {
            return !samples.time.empty() && samples.thread[row] == chart.thread;
        });
        const auto startOf = [&](std::uint32_t row) { return samples.time[row] - origin; };
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const auto [from, to] = chart.frames[frame];
            for (auto row = std::ranges::lower_bound(rows, from, {}, startOf); row != rows.end() && startOf(*row) <= to;
                 ++row) {
                const NodeId leaf = m_tree->nodeOf(samples.stack[*row]);
                if (nodes[frame] <= leaf && leaf < m_tree->subtreeEnd(nodes[frame]))
                    frames[frame][part.event].add({samples.weight[*row], samples.countAt(*row)});
            }
        }
    }
    return valuesOf(frames);
}

std::vector<Tallies> FlameRatios::blankTallies(const FlameLayout& layout) const {
    return {layout.frames.size(), Tallies(m_recording->events().size())};
}

std::vector<Tallies> FlameRatios::tallyTopDown(const FlameLayout& layout) const {
    const std::vector<NodeId> nodes = nodesOf(shownIn(layout), *m_tree);
    std::vector<Tallies> frames = blankTallies(layout);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        for (const Part& part : m_parts)
            frames[frame][part.event] = {part.weights.total(nodes[frame]), part.counts.total(nodes[frame])};
    }
    return frames;
}

std::vector<Tallies> FlameRatios::tallyBottomUp(const FlameLayout& layout) const {
    const auto hasSamples = [this](NodeId leaf) {
        return std::ranges::any_of(m_parts, [&](const Part& part) { return part.counts.self(leaf) > 0; });
    };
    std::vector<Tallies> frames = blankTallies(layout);
    climbFromLeaves(shownIn(layout), *m_tree, hasSamples, [&](std::uint32_t frame, NodeId leaf) {
        for (const Part& part : m_parts)
            frames[frame][part.event].add({part.weights.self(leaf), part.counts.self(leaf)});
    });
    return frames;
}

std::vector<RatioValue> FlameRatios::valuesOf(const std::vector<Tallies>& frames) const {
    return mapped(frames, [this](const Tallies& tallies) { return m_ratio->of(tallies); });
}

const FlameRatios& flameRatiosOf(const Profile& profile, const Ratio& ratio) {
    return profile.memo().get([&] { return FlameRatios(profile.recording(), ratio, profile.filter(), profile.tree()); },
                              &ratio - ratiosOf(profile).data());
}

}  // namespace ember
