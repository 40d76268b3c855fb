#pragma once

#include "core/features/source/line_costs.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

// Its rows are the LineCosts, and its percentages are of `whole`.
ColumnTable lineTable(const Profile& profile, std::vector<LineCost> lines, Weight whole, TableStyle style = {});

}  // namespace ember
