// A comparison as a headline and as tables.
#pragma once

#include "core/features/calltree/outline.h"
#include "core/features/compare/comparison.h"
#include "core/features/compare/run_times.h"
#include "core/query/function_search.h"
#include "core/table/column_table.h"

namespace ember {

struct ChangeHeadline {
    RunTimes before;
    RunTimes after;
    // The significant changes in self cost, the largest first. The cost of a library or the kernel counts for the
    // user's function that called it.
    std::vector<ChangeRow> improvements;
    std::vector<ChangeRow> regressions;

    // `functions` is the comparison's table by owner.
    static ChangeHeadline of(const Comparison& comparison, std::span<const ChangeRow> functions);

    // `Elapsed time 2.10 s → 904 ms (−57%) · CPU time …`, plus the event's total if it is neither of those.
    QString totals(const Comparison& comparison) const;
};

// `process_pixel −1.20 s`
QString briefChange(const Comparison& comparison, const ChangeRow& function);

QString describeNoChange(const Comparison& comparison);  // for a headline without functions

// Which rows of a comparison are wanted, and in what order. Changes go by their size, whatever their sign.
struct ChangeQuery {
    static constexpr std::array keys{"before", "after", "delta", "total_before", "total_after", "total_delta", "name"};
    static constexpr auto defaultKey = "delta";

    Grouping grouping = Grouping::Function;  // must group frames
    TableOrder order{defaultKey};
    SearchQuery search;  // narrows a table of functions, on either side
};

// Adds columns for the cost on each side, the change and its interval. Their keys start with `prefix`.
void addChangeColumns(ColumnTable& table, const Comparison& comparison, const std::string& prefix,
                      const std::array<QString, 3>& titles, const QString& explanation, const Getter<CostChange>& get);
// The same interval as two numbers, for scripts.
void addBoundsOfChange(ColumnTable& table, const Comparison& comparison, const std::string& prefix,
                       const Getter<CostChange>& get);
// For scripts, whatever the basis. Of repeated runs it is the mean.
Value weightOf(const Comparison& comparison, const CostChange& change, Side side);

ColumnTable comparisonTable(const Comparison& comparison, Grouping grouping, std::vector<ChangeRow> rows,
                            TableStyle style);
// The same for a profile that has a baseline. Not for the GUI thread.
ColumnTable comparisonTable(const Profile& profile, const ChangeQuery& query, TableStyle style = {});
// A call tree with its changes, or with its costs if the profile is not compared. Not for the GUI thread.
ColumnTable outlineTable(const Profile& profile, const Outline& outline, Direction direction, TableStyle style = {});

}  // namespace ember
