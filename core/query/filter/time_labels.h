// Labels for times and threads. All are printable.
#pragma once

#include "core/query/filter/filter.h"
#include <QString>

namespace ember {

// In seconds, with just the decimals that tell apart two moments `step` apart: `3 s`, `1.25 s`.
QString formatMoment(Nanoseconds time, Nanoseconds step);
// With at least one decimal, and enough to show the range's length to two digits: `1.20–1.35 s`.
QString formatMoments(TimeRange range);

// `cc1plus parser.cpp`: its name at that time, and what tells its process from its namesakes.
QString threadName(const Thread& thread, Nanoseconds time = latestTime);
QString commandLineText(const Thread& thread);  // empty if it was not recorded
// `worker (4021)`, with its last name or the one that it had at that time.
QString threadTitle(const Thread& thread, Nanoseconds time = latestTime);
// With each program that it ran: `sh → make (4021)`.
QString titleAcrossExecs(const Recording& recording, ThreadId thread);
QString earlierNamesNote(const Thread& thread);  // empty if it had no other name

}  // namespace ember
