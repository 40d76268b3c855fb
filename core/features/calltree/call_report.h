// Call trees, callers and callees as tables.
#pragma once

#include "core/features/calltree/outline.h"
#include "core/query/neighbors.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

const char* wordOf(Direction direction);  // the value of `--tree`

// Each row is an OutlineRow.
ColumnTable callTreeTable(const Profile& profile, const Outline& outline, Direction direction, TableStyle style = {});
// The same without any cost, for a caller that adds its own.
ColumnTable bareTreeTable(const Profile& profile, const Outline& outline, TableStyle style);

// A table of functions with one cost each. The titles head its two columns. Percentages are of `whole`.
ColumnTable callTable(const Profile& profile, std::vector<FunctionCost> calls, Weight whole, const QString& title,
                      const QString& costTitle, TableStyle style);
// `variances` are the same calls under the variances of an estimated event.
void addCallErrors(ColumnTable& table, const Event& event, std::span<const FunctionCost> variances);

}  // namespace ember
