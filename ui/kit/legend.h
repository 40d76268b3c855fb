// A line of swatches with their labels.
#pragma once

#include "core/table/rgb.h"

#include <QPainter>

namespace ember {

int legendWidth(std::span<const LegendEntry> entries, const QFontMetrics& metrics);
// Paints as many entries as fit, from the left of `room`. Returns the swatches' rectangles.
QList<QRect> paintLegend(QPainter& painter, QRect room, std::span<const LegendEntry> entries);

}  // namespace ember
