#pragma once

#include "core/features/source/line_costs.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

// Each row is a LineCost. Percentages are of `whole`.
ColumnTable lineTable(const Profile& profile, std::vector<LineCost> lines, Weight whole, TableStyle style = {});
// The lines of all functions, with their errors if the event is estimated.
ColumnTable tableOfAllLines(const Profile& profile, Progress& progress, TableStyle style = {});

}  // namespace ember
