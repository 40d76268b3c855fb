// A comparison as a headline and as tables.
#pragma once

#include "core/features/compare/comparison.h"
#include "core/features/compare/run_times.h"
#include "core/table/tables.h"

namespace ember {

struct ChangeHeadline {
    RunTimes before;
    RunTimes after;
    // The significant changes in self cost, the largest first.
    std::vector<ChangeRow> gains;
    std::vector<ChangeRow> losses;

    // `functions` is the comparison's table by function.
    static ChangeHeadline of(const Comparison& comparison, std::span<const ChangeRow> functions);

    // `Elapsed time 2.10 s → 904 ms (−57%) · CPU time …`, and the event's own total if that is neither.
    QString totals(const Comparison& comparison) const;
};

// `process_pixel −1.20 s`
QString briefChange(const Comparison& comparison, const ChangeRow& function);

// What limits the comparison's worth, beyond the health of its two recordings.
QStringList caveatsOn(const Comparison& comparison);

DataTable changeData(const Comparison& comparison, Grouping grouping, std::span<const ChangeRow> rows);
// `changes` is for `shownIn(outline)`.
DataTable changeData(const Comparison& comparison, const Outline& outline, std::span<const CostChanges> changes);
std::vector<TextColumn> changeColumns(const Comparison& comparison, Grouping grouping, std::span<const ChangeRow> rows,
                                      qsizetype nameLength);

}  // namespace ember
