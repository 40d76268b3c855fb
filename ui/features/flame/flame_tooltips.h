#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/flame/flame_chart.h"
#include "core/features/ratios/ratio.h"
#include "core/query/profile.h"

namespace ember {

QString flameTooltip(const Profile& profile, const FlameLayout& layout, Direction direction, const FlameBox& box);
QString changeTooltip(const Profile& profile, const FlameLayout& layout, const FlameBox& box,
                      const CostChanges& changes);
QString chartTooltip(const Profile& profile, const FlameLayout& layout, const ChartTimes& chart, const FlameBox& box);
QString ratioNote(const Ratio& ratio, const RatioValue& value);  // appended to one of the above

}  // namespace ember
