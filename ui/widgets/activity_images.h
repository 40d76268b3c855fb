// The timeline's pictures, set pixel by pixel: a path with a point for each pixel would take far longer to fill.
#pragma once

#include "ui/state/timeline_scene.h"

#include <QImage>

namespace ember {

QImage curveImage(const TimelineScene::Curve& curve, int height);
// One pixel high. States that share a pixel are blended.
QImage stateImage(std::span<const StateShares> pixels, bool isKept);
// A pixel for each cell. Those outside `selected` are dimmed.
QImage heatImage(const HeatMap& map, std::optional<TimeRange> selected);

}  // namespace ember
