// The table of branch records.
#pragma once

#include "core/base/progress.h"
#include "core/features/source/branch_costs.h"
#include "core/model/source_line.h"
#include "core/table/column_table.h"

namespace ember {

// One end of a branch.
struct BranchEnd {
    Location location;
    FunctionId function{};  // the innermost
    SourceLine line;

    // `parse (lexer.c:41)`, or with the offset in its module where there is no line.
    QString label(const Recording& recording, qsizetype nameLength) const;
};

struct BranchRow {
    BranchCost cost;
    BranchEnd from;
    BranchEnd to;
};

// The most often taken branches of some samples.
struct BranchReport {
    static constexpr std::array keys{"count", "mispredicted", "mean_cycles"};  // sort keys; the first is the default

    std::vector<BranchRow> rows;
    std::size_t omitted = 0;
    std::uint64_t all = 0;  // the count over all branches

    // It orders and limits the rows first, since their lines take time to read. A limit of 0 is none.
    // Throws an Error if the event has no branch records.
    static BranchReport make(const Recording& recording, const Selection& selection, std::size_t limit,
                             Progress& progress, std::string_view orderKey = keys.front());

    ColumnTable table(const Recording& recording, TableStyle style = {}) const;  // of BranchRows
};

// How to read the counts of this event's branches.
QString branchNote(const Event& event);

}  // namespace ember
