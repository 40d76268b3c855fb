// The timeline's images, set pixel by pixel: a QPainterPath with a point for each pixel would be far slower to fill.
#pragma once

#include "core/table/rgb.h"
#include "ui/features/timeline/timeline_scene.h"

#include <QImage>

namespace ember {

QImage curveImage(const TimelineScene::Curve& curve, int height);
QImage memoryImage(const TimelineScene::Curve& curve, int height);
Rgb memoryFill();
// States that share a column are stacked, since amber and blue would blend into the grey of unknown time.
QImage stateImage(std::span<const StateShares> pixels, int height, bool isKept);
// A pixel for each cell. Those outside `selected` are dimmed.
QImage heatImage(const HeatMap& map, std::optional<TimeRange> selected);

}  // namespace ember
