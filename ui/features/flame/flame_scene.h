#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/flame/flame_chart.h"
#include "core/features/ratios/ratio.h"
#include "core/query/profile.h"

namespace ember {

// A layout, with what it was made from. It is made in the background; a widget only paints it.
struct FlameScene {
    std::shared_ptr<const Profile> profile;  // null for the empty scene
    Direction direction = Direction::TopDown;
    NamePath zoom;
    FlameLayout layout;
    std::optional<ChartTimes> chart;   // only in the order by time
    const Ratio* ratio = nullptr;      // owned by the document; null unless it colours the boxes
    std::vector<RatioValue> ratios;    // then one for each of the layout's frames
    std::vector<CostChanges> changes;  // likewise, if it shows a comparison
    Side widths = Side::After;
};

inline FlameScene flameScene(const std::shared_ptr<const Profile>& profile, Direction direction,
                             const FlameViewport& viewport) {
    return {profile, direction, viewport.zoom,
            layoutFlame(profile->recording(), profile->flameTree(direction), viewport)};
}

}  // namespace ember
