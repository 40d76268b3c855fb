#pragma once

#include "core/counters/quantities.h"

#include <QPointF>

namespace ember {

// One quantity from interval to interval. An interval in which it was not measured has no point.
struct CountSeries {
    Quantity::Kind kind{};
    QString key;
    QString title;
    QString scope;
    QString unit;
    const TopDownNode* node = nullptr;
    QList<QPointF> points;  // the interval's end in seconds, and its value
};

// In the order of `quantitiesOf`.
std::vector<CountSeries> seriesOf(const Counts& counts);

}  // namespace ember
