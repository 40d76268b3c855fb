#pragma once

#include "core/query/filter/filter.h"

namespace ember {

// Maps a time range to a row of pixels.
struct TimeAxis {
    TimeRange range;
    int width = 0;

    double length() const { return double(range.to - range.from) + 1; }
    double timePerPixel() const { return length() / width; }
    double xAt(Nanoseconds time) const {
        const double offset = time >= range.from ? double(time - range.from) : -double(range.from - time);
        return offset * width / length();
    }
    Nanoseconds timeAt(double x) const;  // clamped to the range
    // The smallest of 1, 2, 5, 10, 20… nanoseconds that spans at least `pixels`.
    Nanoseconds roundStep(double pixels) const;

    bool operator==(const TimeAxis&) const = default;
};

// Both stay within `whole`. Zooming keeps `anchor` fixed. `anchor` and `distance` are fractions of the range.
TimeRange zoomed(TimeRange range, TimeRange whole, double factor, double anchor);
TimeRange panned(TimeRange range, TimeRange whole, double distance);

}  // namespace ember
