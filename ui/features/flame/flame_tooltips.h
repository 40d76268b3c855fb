#pragma once

#include "ui/features/flame/flame_scene.h"

namespace ember {

QString tooltipOf(const FlameScene& scene, const FlameBox& box);

}  // namespace ember
