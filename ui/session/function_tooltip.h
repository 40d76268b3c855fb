#pragma once

#include "core/features/compare/comparison.h"
#include "core/query/sampling_error.h"
#include "ui/kit/tooltips.h"

namespace ember {

QString functionTooltip(const Profile& profile, FunctionId function);

namespace tooltip {

QString functionHeading(const Recording& recording, FunctionId function, bool isInlined);
QString costRow(const QString& label, const Profile& profile, Estimated cost);
QString changeTable(const Profile& profile, const CostChanges& changes);

}  // namespace tooltip
}  // namespace ember
