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

// How a flame graph is drawn. Ordered by time it is a flame chart, which is always top-down.
struct FlameOptions {
    Direction direction = Direction::TopDown;
    FlameOrder order = FlameOrder::ByWeight;
    std::optional<Pid> chartTid;
    ColorBy colorBy = ColorBy::Kind;
    std::string ratio;          // the key of the Ratio that overrides `colorBy`, if any
    Side widths = Side::After;  // in a comparison

    SiblingOrder siblingOrder() const {
        return order == FlameOrder::ByName ? SiblingOrder::ByName : SiblingOrder::ByWeight;
    }
};

// The thread and the times behind a flame chart's layout.
struct ChartTimes {
    ThreadId thread{};
    TimeRange whole;                // as far as it can be zoomed out
    std::vector<TimeRange> frames;  // for each of FlameLayout::frames; the root's is the visible range
};

struct FlameChart {
    FlameLayout layout;
    ChartTimes times;
};

// The busiest thread of a selection, or the busiest with that tid if there is one. Nothing if it is empty.
std::optional<ThreadId> threadToChart(const Recording& recording, const Selection& selection, std::optional<Pid> tid);

// The filter's time range, clipped to `whole`.
TimeRange chartRange(const Filter& filter, TimeRange whole);

// Lays out one thread's selected samples over the filter's time range; the event must have times. A sample extends to
// the next one, unless that is late by over half its duration, which leaves a gap. The samples that start in one pixel
// are drawn as the frames that more than half of them share, so the number of boxes depends on the width, not on the
// recording. A box's weight is that of the samples in its pixels that contain its frame. Rows with a duration keep
// their exact lengths, and vote by them.
FlameChart layoutFlameChart(const Recording& recording, const Filter& filter, const CallTree& tree,
                            const Selection& selection, ThreadId thread, int width, Measure measure = Measure::Period);

QString chartTitle(const Recording& recording, const ChartTimes& chart);  // `worker (4021) · 1.20–1.35 s`

}  // namespace ember
