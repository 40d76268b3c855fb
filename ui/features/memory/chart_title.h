#pragma once

#include "core/table/rgb.h"

#include <span>

class QPainter;
class QWidget;

namespace ember {

// The height of the row above a chart's plot.
int chartTitleHeight(const QWidget& chart);
// Paints the chart's accessible name as its title, and after it as much of the legend as fits.
void paintChartTitle(QPainter& painter, const QWidget& chart, std::span<const LegendEntry> legend);

}  // namespace ember
