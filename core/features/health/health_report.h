#pragma once

#include "core/features/health/health.h"
#include "core/table/tables.h"

namespace ember {

// A row for each problem.
DataTable problemData(const Recording& recording, const Health& health);
// A row for each module of each problem.
DataTable problemModuleData(const Recording& recording, const Health& health);

// The full health report, for a terminal.
QString healthText(const Recording& recording, const Health& health);

}  // namespace ember
