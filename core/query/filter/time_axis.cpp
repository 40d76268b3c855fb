#include "core/query/filter/time_axis.h"

#include <algorithm>
#include <cmath>

namespace ember {
namespace {

constexpr double shortestZoom = 1000;
constexpr Nanoseconds longestStep = 1'000'000'000'000'000'000;

Nanoseconds nearestIn(TimeRange range, double time) {
    if (time >= double(range.to))
        return range.to;
    return std::clamp(Nanoseconds(std::max(std::round(time), 0.0)), range.from, range.to);
}

TimeRange placedIn(TimeRange whole, double from, double length) {
    const Nanoseconds extent = nearestIn({0, whole.to - whole.from}, length);
    const Nanoseconds start = nearestIn({whole.from, whole.to - extent}, from);
    return {start, start + extent};
}

}  // namespace

Nanoseconds TimeAxis::timeAt(double x) const {
    return nearestIn(range, double(range.from) + (x * timePerPixel()));
}

Nanoseconds TimeAxis::roundStep(double pixels) const {
    for (Nanoseconds decade = 1; decade < longestStep; decade *= 10) {
        for (const Nanoseconds step : {decade, 2 * decade, 5 * decade}) {
            if (double(step) >= pixels * timePerPixel())
                return step;
        }
    }
    return longestStep;
}

TimeRange zoomed(TimeRange range, TimeRange whole, double factor, double anchor) {
    const auto before = double(range.to - range.from);
    const double after = std::max(before / factor, shortestZoom);
    return placedIn(whole, double(range.from) + (anchor * (before - after)), after);
}

TimeRange panned(TimeRange range, TimeRange whole, double distance) {
    const auto length = double(range.to - range.from);
    return placedIn(whole, double(range.from) + (distance * length), length);
}

}  // namespace ember
