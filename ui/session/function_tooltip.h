#pragma once

#include "core/features/compare/comparison.h"
#include "core/query/profile.h"
#include "ui/kit/tooltips.h"

namespace ember {

QString functionTooltip(const Profile& profile, FunctionId function);

namespace tooltip {

QString functionHeading(const Recording& recording, FunctionId function, bool isInlined);
QString costRow(const QString& label, const Profile& profile, Weight weight);
QString changeTable(const Profile& profile, const CostChanges& changes);

}  // namespace tooltip
}  // namespace ember
