#pragma once

#include "core/features/counters/quantities.h"

#include <QPointF>

namespace ember {

// One quantity from interval to interval.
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
// Those of one title, which differ in their scope, from the highest down.
std::vector<CountSeries> largestSeries(const std::vector<CountSeries>& all, const QString& title);

struct SecondsRange {
    double from = 0;
    double to = 0;
};

SecondsRange wholeRangeOf(const std::vector<CountSeries>& all);
SecondsRange zoomed(SecondsRange whole, std::optional<SecondsRange> zoom);  // the whole, if they do not meet

struct CountStep {
    double from = 0;
    double to = 0;
    double value = 0;  // NaN where it was not measured
};

// Its intervals, cut to the range. If there are more than `most`, neighbours give way to their mean.
std::vector<CountStep> stepsOf(const CountSeries& series, SecondsRange range, int most);
std::optional<CountStep> stepAt(const CountSeries& series, double seconds);

}  // namespace ember
