#pragma once

#include "core/features/flame/flame_chart.h"
#include "core/features/ratios/ratio.h"

namespace ember {

// One ratio of the frames of flame graphs under one filter. It must not outlive the recording, the ratio or the tree.
// Each result has a value for each of FlameLayout::frames.
class FlameRatios {
public:
    FlameRatios(const Recording& recording, const Ratio& ratio, const Filter& filter, const CallTree& tree);

    // Of the stacks that start with the frame's path, or bottom-up end with it.
    std::vector<RatioValue> ofGraph(const FlameLayout& layout, Direction direction) const;
    // Of the thread's stacks that start with the frame's path, during its time.
    std::vector<RatioValue> ofChart(const FlameLayout& layout, const ChartTimes& chart) const;

private:
    struct Part {
        EventId event;
        Selection selection;
        Costs weights;
        Costs counts;
    };

    std::vector<Tallies> blankTallies(const FlameLayout& layout) const;
    std::vector<Tallies> tallyTopDown(const FlameLayout& layout) const;
    std::vector<Tallies> tallyBottomUp(const FlameLayout& layout) const;
    std::vector<RatioValue> valuesOf(const std::vector<Tallies>& frames) const;

    const Recording* m_recording;
    const Ratio* m_ratio;
    const CallTree* m_tree;
    std::vector<Part> m_parts;  // one for each of the ratio's events
};

// `ratio` is one of `ratiosOf(profile)`. Cached in the profile.
const FlameRatios& flameRatiosOf(const Profile& profile, const Ratio& ratio);

}  // namespace ember
