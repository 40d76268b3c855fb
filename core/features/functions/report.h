// The cost of the filtered samples in groups: the table of the Functions page, of `report` and of the live views.
#pragma once

#include "core/features/ratios/ratio_table.h"
#include "core/query/function_search.h"
#include "core/query/profile.h"
#include "core/table/column_table.h"

namespace ember {

struct ReportQuery {
    static constexpr auto defaultKey = "self";

    Grouping grouping = Grouping::Function;
    TableOrder order{defaultKey};
    std::shared_ptr<const SearchResult> search;  // narrows a table of functions; may be null
    bool hasOtherEvents = true;                  // adds their self costs, and the rows that only they have
    bool hasRatios = true;
};

struct Report {
    using Row = CostRow<GroupId>;

    ColumnTable table;  // of Rows
    std::shared_ptr<const RatioTable> ratios;
};

Report reportOf(const Profile& profile, const ReportQuery& query, TableStyle style = {});  // not for the GUI thread

// Throws an Error that lists the keys, unless a report of this profile can be ordered by `key`.
void checkReportKey(const Profile& profile, const std::string& key);

}  // namespace ember
