#include "core/features/flame/flame_chart.h"

#include "core/query/cost_table.h"

#include "core/query/filter/time_labels.h"
#include <cmath>
#include <map>

namespace ember {
namespace {

class ChartLayouter {
public:
    ChartLayouter(const SampleClock& clock, const CallTree& tree, const TimeAxis& axis, Measure measure)
        : m_clock(clock), m_tree(tree), m_axis(axis), m_measure(measure) {}

    FlameChart run(std::span<const std::uint32_t> rows) && {
        m_chart.layout.width = m_axis.width;
        open(NodeId::Root, 0, m_axis.range.from);
        double previousRight = 0;
        while (!rows.empty()) {
            const int left = pixelOf(rows.front());
            const auto end =
                std::ranges::partition_point(rows, [&](std::uint32_t row) { return pixelOf(row) == left; });
            const std::span slice(rows.begin(), end);
            rows = rows.subspan(slice.size());
            const Nanoseconds until = endOf(slice.back(), rows);
            const double right = std::clamp(std::floor(m_axis.xAt(until)), left + 1.0, double(m_axis.width));
            if (std::exchange(previousRight, right) < left)
                m_open.resize(1);
            addSlice(slice, left, right, std::max(until, m_clock.startOf(slice.back()) + 1) - 1);
        }
        m_chart.layout.rows.front().front().right = m_axis.width;
        m_chart.times.frames.front() = m_axis.range;
        return std::move(m_chart);
    }

private:
    // A frame of one stack, with the samples of a slice that pass through it.
    struct Level {
        NodeId node{};
        NodeId subtreeEnd{};
        Weight votes = 0;
        Weight self = 0;
        Weight total = 0;
    };

    int pixelOf(std::uint32_t row) const { return std::min(int(m_axis.xAt(m_clock.startOf(row))), m_axis.width - 1); }

    Nanoseconds endOf(std::uint32_t row, std::span<const std::uint32_t> later) const {
        const Nanoseconds end = m_clock.startOf(row) + m_clock.durationOf(row);
        if (m_clock.samples().hasDuration)  // its end is exact
            return end;
        const bool isFollowed = !later.empty() && m_clock.startOf(later.front()) <= end + (m_clock.durationOf(row) / 2);
        return isFollowed ? m_clock.startOf(later.front()) : end;
    }

    NodeId nodeOf(std::uint32_t row) const { return m_tree.nodeOf(m_clock.samples().stack[row]); }
    Level levelOf(NodeId node) const { return {node, m_tree.subtreeEnd(node)}; }

    // A long wait outvotes the brief ones that start in its pixel.
    Weight votesOf(std::uint32_t row) const { return m_clock.samples().hasDuration ? m_clock.durationOf(row) : 1; }

    NodeId medianNode(std::span<const std::uint32_t> slice, std::vector<NodeId> leaves) const {
        if (!m_clock.samples().hasDuration) {
            const auto median = leaves.begin() + (std::ssize(leaves) / 2);
            std::ranges::nth_element(leaves, median);
            return *median;
        }
        std::map<NodeId, Weight> votes;
        Weight all = 0;
        for (std::size_t index = 0; index < slice.size(); ++index) {
            votes[leaves[index]] += votesOf(slice[index]);
            all += votesOf(slice[index]);
        }
        auto median = votes.begin();
        for (Weight sum = median->second; sum <= all / 2; sum += median->second)
            ++median;
        return median->first;
    }

    // A subtree is a range of ids, so a subtree with a majority of the votes contains their median.
    std::vector<Level> medianStack(NodeId median) const {
        std::vector<Level> levels{levelOf(median)};
        while (levels.back().node != NodeId::Root)
            levels.push_back(levelOf(m_tree.parent(levels.back().node)));
        std::ranges::reverse(levels);
        return levels;
    }

    // The root first.
    std::vector<Level> sharedLevels(std::span<const std::uint32_t> slice) const {
        std::vector<NodeId> leaves(slice.size());
        std::ranges::transform(slice, leaves.begin(), [this](std::uint32_t row) { return nodeOf(row); });
        std::vector<Level> levels = medianStack(medianNode(slice, leaves));
        for (std::size_t index = 0; index < slice.size(); ++index) {
            const NodeId leaf = leaves[index];
            Level& deepest = *std::prev(std::ranges::partition_point(
                levels, [&](const Level& level) { return level.node <= leaf && leaf < level.subtreeEnd; }));
            const Weight weight = measureOf(m_clock.samples(), slice[index], m_measure);
            deepest.votes += votesOf(slice[index]);
            deepest.total += weight;
            deepest.self += deepest.node == leaf ? weight : 0;
        }
        for (std::size_t depth = levels.size() - 1; depth > 0; --depth) {
            levels[depth - 1].votes += levels[depth].votes;
            levels[depth - 1].total += levels[depth].total;
        }
        std::erase_if(levels, [half = levels.front().votes / 2](const Level& level) { return level.votes <= half; });
        return levels;
    }

    void addSlice(std::span<const std::uint32_t> slice, double left, double right, Nanoseconds last) {
        const std::vector<Level> levels = sharedLevels(slice);
        m_open.erase(std::ranges::mismatch(m_open, levels, {}, {}, &Level::node).in1, m_open.end());
        for (std::size_t depth = 0; depth < levels.size(); ++depth) {
            if (depth == m_open.size())
                open(levels[depth].node, left, m_clock.startOf(slice.front()));
            FlameBox& box = m_chart.layout.rows[depth].back();
            box.right = right;
            m_chart.layout.frames[box.frame].node.self += levels[depth].self;
            m_chart.layout.frames[box.frame].node.total += levels[depth].total;
            m_chart.times.frames[box.frame].to = std::min(last, m_axis.range.to);
        }
    }

    void open(NodeId node, double left, Nanoseconds from) {
        FlameLayout& layout = m_chart.layout;
        const auto frame = std::uint32_t(layout.frames.size());
        const std::size_t depth = m_open.size();
        layout.frames.push_back({{FlameNodeId{frame}, m_tree.function(node), 0, 0, depth > 0 && m_tree.isInlined(node)},
                                 depth > 0 ? layout.rows[depth - 1].back().frame : 0});
        layout.rows.resize(std::max(layout.rows.size(), depth + 1));
        layout.rows[depth].push_back({left, left, frame});
        m_chart.times.frames.push_back({from, from});
        m_open.push_back(node);
    }

    const SampleClock& m_clock;
    const CallTree& m_tree;
    TimeAxis m_axis;
    Measure m_measure;
    std::vector<NodeId> m_open;  // the nodes whose last box the next slice may extend
    FlameChart m_chart;
};

}  // namespace

std::optional<ThreadId> threadToChart(const Recording& recording, const Selection& selection, std::optional<Pid> tid) {
    const auto threads = costByThread(recording, selection);
    if (threads.empty())
        return std::nullopt;
    const auto asked =
        std::ranges::find_if(threads, [&](const auto& row) { return recording.threads()[row.id].tid == tid; });
    if (asked != threads.end())
        return asked->id;
    // A thread that only sleeps has as much wall time as any.
    return selection.samples->hasDuration ? std::ranges::max(threads, {}, &CostRow<ThreadId>::samples).id
                                          : threads.front().id;
}

TimeRange chartRange(const Filter& filter, TimeRange whole) {
    const auto* asked = filter.find<TimeRange>();
    return asked ? TimeRange{std::min(asked->from, whole.to), std::min(asked->to, whole.to)} : whole;
}

FlameChart layoutFlameChart(const Recording& recording, const Filter& filter, const CallTree& tree,
                            const Selection& selection, ThreadId thread, int width, Measure measure) {
    const SampleClock clock = SampleClock(recording, filter.event).over(*selection.samples);
    const TimeAxis axis{chartRange(filter, clock.whole()), std::max(width, 1)};
    const Table<ThreadId, ThreadId> firstRows = firstRowsOf(recording.threads());  // a chart continues across `exec`
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(selection.rows, std::back_inserter(rows), [&](std::uint32_t row) {
        return firstRows[clock.samples().thread[row]] == firstRows[thread];
    });

    FlameChart chart = ChartLayouter(clock, tree, axis, measure).run(rows);
    chart.times.thread = thread;
    chart.times.whole = clock.whole();
    return chart;
}

QString chartTitle(const Recording& recording, const ChartTimes& chart) {
    return titleAcrossExecs(recording, chart.thread) + " · " + formatMoments(chart.frames.front());
}

}  // namespace ember
