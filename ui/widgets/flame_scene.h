#pragma once

#include "core/analysis/flame_chart.h"
#include "ui/state/profile.h"

namespace ember {

// A layout, with what it was made from. It is made in the background; a widget only paints it.
struct FlameScene {
    std::shared_ptr<const Profile> profile;  // null for the empty scene
    Direction direction = Direction::TopDown;
    NamePath zoom;
    FlameLayout layout;
    std::optional<ChartTimes> chart;  // only in the order by time
};

}  // namespace ember
