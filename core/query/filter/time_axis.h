#pragma once

#include "core/query/filter/filter.h"

namespace ember {

// A range of time laid across a row of pixels.
struct TimeAxis {
    TimeRange range;
    int width = 0;

    double length() const { return double(range.to - range.from) + 1; }
    double timePerPixel() const { return length() / width; }
    double xAt(Nanoseconds time) const {
        const double offset = time >= range.from ? double(time - range.from) : -double(range.from - time);
        return offset * width / length();
    }
    Nanoseconds timeAt(double x) const;  // the nearest within the range
    // The least of 1, 2, 5, 10, 20… nanoseconds that takes at least `pixels`.
    Nanoseconds roundStep(double pixels) const;

    bool operator==(const TimeAxis&) const = default;
};

// These stay within `whole`. The first keeps in place what lies at `anchor`; both take fractions of the range.
TimeRange zoomed(TimeRange range, TimeRange whole, double factor, double anchor);
TimeRange panned(TimeRange range, TimeRange whole, double distance);

}  // namespace ember
