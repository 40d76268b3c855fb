#pragma once

#include "core/features/waits/call_times.h"
#include "core/features/waits/pairing_notes.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

ColumnTable systemCallTable(std::vector<SystemCallTimes> calls, TableStyle style = {});
ColumnTable blockRequestTable(std::vector<BlockTimes> requests, TableStyle style = {});
ColumnTable callTable(const Profile& profile, Paired what, TableStyle style = {});  // one of those two, whole

}  // namespace ember
