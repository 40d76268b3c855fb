// Call trees, callers and callees as tables.
#pragma once

#include "core/features/calltree/outline.h"
#include "core/query/neighbors.h"
#include "core/table/cost_columns.h"

namespace ember {

const char* wordOf(Direction direction);  // the value of `--tree`

struct CallReport {
    const Recording& recording;
    EventId event;
    ReportStyle style;

    DataTable data(const Outline& outline) const;
    std::vector<TextColumn> columns(const Outline& outline, Weight all) const;

    // Percentages are of `total`, that of the function whose callers or callees these are.
    DataTable data(std::span<const FunctionCost> calls) const;
    std::vector<TextColumn> columns(std::span<const FunctionCost> calls, const QString& title, Weight total) const;
};

}  // namespace ember
