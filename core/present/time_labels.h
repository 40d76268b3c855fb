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

// `worker (4021)`, with its last name or the one that it had at that time.
QString threadTitle(const Thread& thread, Nanoseconds time = latestTime);
// With each program that it ran: `sh → make (4021)`.
QString titleAcrossExecs(const Recording& recording, ThreadId thread);
QString earlierNamesNote(const Thread& thread);                           // empty if it had no other name
QString trackName(const Recording& recording, const Track& track);        // `worker`, `CPU 3`
QString chartTitle(const Recording& recording, const ChartTimes& chart);  // `worker (4021) · 1.20–1.35 s`

}  // namespace ember
