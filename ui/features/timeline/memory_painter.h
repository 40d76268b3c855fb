#pragma once

class QPainter;

namespace ember {

class TimelineCanvas;

// Paints what lies over and beside the memory track's area: its lines, its scale and its legend.
void paintMemoryOverlay(QPainter& painter, const TimelineCanvas& canvas);

}  // namespace ember
