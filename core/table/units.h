// Numbers as people read them, in the user's locale.
#pragma once

#include "core/model/event.h"
#include "core/table/tables.h"

#include <QString>

namespace ember {

QString formatCount(std::uint64_t count);           // 12,040
QString formatSamples(std::uint64_t count);         // 12,040 samples
QString formatDuration(Nanoseconds duration);       // 1.82 s
QString formatBytes(std::uint64_t size);            // 3.4 MiB
QString formatPercent(Weight part, Weight whole);   // 12.4%
QString formatDecimal(double value, int decimals);  // 1,204.50
QString formatRate(double perSecond);               // 3.4 M/s

// A weight that stands alone: `1.82 s`, `3.4 M cycles`, `12,040 faults`.
QString formatWeight(const Event& event, Weight weight);
// A weight in a table, where the event is named once: `1.82 s`, `3.4 M`, `12,040`.
QString formatBareWeight(const Event& event, Weight weight);
// The same, marked if it is an estimate: `≈ 3.4 MiB`. So is one that stands alone.
QString formatMarkedWeight(const Event& event, Weight weight);

// Machine-readable: a whole number, unless the event's weights have decimals.
Value dataOf(const Event& event, Weight weight);
std::string plainNumber(Weight weight, std::uint8_t decimals);  // 1204.5

// From 0 to 1; a share of nothing is 0.
inline double shareOf(Weight part, Weight whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace ember
