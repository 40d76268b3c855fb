#pragma once

#include "core/features/counters/top_down_tree.h"
#include "core/features/flame/colors.h"

namespace ember {

// A node has the hue of its ancestor at level 1, and siblings differ in lightness.
Rgb fillOf(const TopDownNode& node, Appearance appearance);
// For the lines of one chart.
Rgb lineColor(std::size_t index, Appearance appearance);

}  // namespace ember
