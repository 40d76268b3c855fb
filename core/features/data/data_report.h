// The tables of data accesses. They must not outlive the profile.
#pragma once

#include "core/features/data/access_sites.h"
#include "core/table/column_table.h"

namespace ember {

ColumnTable dataTable(const DataGroups& groups, TableStyle style = {});  // of DataGroups' rows
ColumnTable accessSiteTable(const DataGroups& groups, std::vector<AccessSite> sites, TableStyle style = {});

// Its name, and for a variable its mapping too, which tells namesakes apart.
QString titleOf(const DataGroups& groups, const DataGroup& group);
// The events, and their samples and latency.
QString summarize(const DataGroups& groups);

}  // namespace ember
