// The words of the timeline and the flame chart. All are printable.
#pragma once

#include "core/analysis/flame_chart.h"
#include "core/analysis/tracks.h"

#include <QString>

namespace ember {

// In seconds, with just the decimals that tell apart two moments `step` apart: `3 s`, `1.25 s`.
QString formatMoment(Nanoseconds time, Nanoseconds step);
// With a decimal at least, and as many as show the range's length to two digits: `1.20–1.35 s`.
QString formatMoments(TimeRange range);

QString threadTitle(const Thread& thread);                                // `worker (4021)`
QString trackName(const Recording& recording, const Track& track);        // `worker`, `CPU 3`
QString chartTitle(const Recording& recording, const ChartTimes& chart);  // `worker (4021) · 1.20–1.35 s`

}  // namespace ember
