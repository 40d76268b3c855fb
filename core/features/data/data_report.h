// The tables of data accesses. They must not outlive the profile.
#pragma once

#include "core/features/data/access_sites.h"
#include "core/table/column_table.h"

namespace ember {

ColumnTable dataTable(const DataGroups& groups, TableStyle style = {});  // of DataGroups' rows
ColumnTable accessSiteTable(const DataGroups& groups, std::vector<AccessSite> sites, TableStyle style = {});

// Its name, with what tells it from its namesakes: a variable's mapping, or a cache line's process.
QString titleOf(const DataGroups& groups, const DataGroup& group);
// The events, and their samples and latency.
QString summarize(const DataGroups& groups);
// Why some rows have no name, and what to do about it.
QStringList notesOn(const DataGroups& groups);

}  // namespace ember
