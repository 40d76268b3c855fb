#pragma once

#include "core/features/waits/call_times.h"
#include "core/table/column_table.h"

namespace ember {

ColumnTable systemCallTable(std::vector<SystemCallTimes> calls, TableStyle style = {});
ColumnTable blockRequestTable(std::vector<BlockTimes> requests, TableStyle style = {});

}  // namespace ember
