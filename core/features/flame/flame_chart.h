#pragma once

#include "core/features/flame/flame_layout.h"
#include "core/query/filter/sample_clock.h"
#include "core/query/filter/selection.h"
#include "core/query/filter/time_axis.h"

namespace ember {

enum class FlameOrder : std::uint8_t { ByWeight, ByName, ByTime };
enum class ColorBy : std::uint8_t { Kind, Module, SelfCost };
inline constexpr std::array colorByNames{"kind", "module", "self-cost"};  // on the command line

// Of a comparison.
enum class Side : std::uint8_t { Before, After };

// Which picture is drawn of a filtered recording. By time it is a flame chart, which is always top-down.
struct FlameOptions {
    Direction direction = Direction::TopDown;
    FlameOrder order = FlameOrder::ByWeight;
    std::optional<Pid> chartTid;
    ColorBy colorBy = ColorBy::Kind;
    std::string ratio;          // the key of the Ratio that colours the boxes instead, if one does
    Side widths = Side::After;  // in a comparison

    SiblingOrder siblingOrder() const {
        return order == FlameOrder::ByName ? SiblingOrder::ByName : SiblingOrder::ByWeight;
    }
};

// What a flame chart's layout stands for.
struct ChartTimes {
    ThreadId thread{};
    TimeRange whole;                // as far as it can be zoomed out
    std::vector<TimeRange> frames;  // for each of FlameLayout::frames; the root's is the chart's own
};

struct FlameChart {
    FlameLayout layout;
    ChartTimes times;
};

// The busiest thread of a selection, or the busiest with that tid if there is one. Nothing if it is empty.
std::optional<ThreadId> threadToChart(const Recording& recording, const Selection& selection, std::optional<Pid> tid);

// The filter's range of time, cut to `whole`.
TimeRange chartRange(const Filter& filter, TimeRange whole);

// One thread's selected samples across the filter's range of time; the event must have times.
//
// A sample lasts until the next, unless that is over half its duration late, which leaves a gap. The samples that
// start in one pixel are drawn as the frames that more than half of them share, so the boxes follow the width and not
// the recording. A box weighs exactly those samples of its pixels that pass through its frame. Rows that last
// have their exact lengths, and count by those.
FlameChart layoutFlameChart(const Recording& recording, const Filter& filter, const CallTree& tree,
                            const Selection& selection, ThreadId thread, int width, Measure measure = Measure::Period);

QString chartTitle(const Recording& recording, const ChartTimes& chart);  // `worker (4021) · 1.20–1.35 s`

}  // namespace ember
