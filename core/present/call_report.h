// Call trees, callers and callees as tables.
#pragma once

#include "core/analysis/neighbors.h"
#include "core/analysis/outline.h"
#include "core/present/report.h"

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
