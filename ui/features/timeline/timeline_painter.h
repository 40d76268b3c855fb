#pragma once

namespace ember {

class TimelineCanvas;

// Paints the canvas's viewport. Its scene must not be the empty one.
void paintTimeline(const TimelineCanvas& canvas);

}  // namespace ember
