#pragma once

#include "core/features/waits/call_times.h"
#include "core/table/sortable_columns.h"

namespace ember {

// The first column of each names the row.
SortableColumns systemCallColumns(std::span<const SystemCallTimes> calls);
SortableColumns blockColumns(std::span<const BlockTimes> requests);

// For programs.
DataTable systemCallData(std::span<const SystemCallTimes> calls);
DataTable blockData(std::span<const BlockTimes> requests);

}  // namespace ember
