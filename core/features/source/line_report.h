#pragma once

#include "core/features/source/line_costs.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

// Each row is a LineCost. Percentages are of `whole`.
ColumnTable lineTable(const Profile& profile, std::vector<LineCost> lines, Weight whole, TableStyle style = {});

}  // namespace ember
