// Qt takes any tooltip that looks like markup for markup. These are markup, with all outside text escaped.
#pragma once

#include "core/analysis/flame_layout.h"
#include "ui/state/profile.h"

namespace ember {

QString plainTooltip(const QString& text);
QString functionTooltip(const Profile& profile, FunctionId function);
QString flameTooltip(const Profile& profile, const FlameLayout& layout, Direction direction, const FlameBox& box);

}  // namespace ember
