#pragma once

#include "core/features/counters/quantities.h"

#include <QPointF>

namespace ember {

// A time series of one quantity, with a point for each interval.
struct CountSeries {
    QString title;
    QString scope;
    QString unit;
    bool isCounter = false;
    const TopDownNode* node = nullptr;
    QList<QPointF> points;  // the interval's end in seconds, and its value or NaN
};

// In the order of `quantitiesOf`.
std::vector<CountSeries> seriesOf(const Counts& counts);
// The series with this title, one for each scope, highest first.
std::vector<CountSeries> largestSeries(const std::vector<CountSeries>& all, const QString& title);

struct SecondsRange {
    double from = 0;
    double to = 0;
};

SecondsRange wholeRangeOf(const std::vector<CountSeries>& all);
SecondsRange zoomed(SecondsRange whole, std::optional<SecondsRange> zoom);  // `whole` if they do not overlap

struct CountStep {
    double from = 0;
    double to = 0;
    double value = 0;  // NaN where it was not measured
};

// The series' intervals, clipped to the range. If there are more than `most`, neighbours are averaged.
std::vector<CountStep> stepsOf(const CountSeries& series, SecondsRange range, int most);
std::optional<CountStep> stepAt(const CountSeries& series, double seconds);

}  // namespace ember
