// Ratios in words, shared by window, terminal and SVG.
#pragma once

#include "core/features/ratios/ratio_table.h"
#include "core/table/tables.h"

namespace ember {

QString ratioTitle(const Ratio& ratio);  // short enough to head a column: `IPC`
// What it means, which events give it, and how far to trust it.
QString describeRatio(const Recording& recording, const Ratio& ratio);

// Empty where there is no value. `≈` marks one that is only statistical.
QString formatRatio(const Ratio& ratio, const RatioValue& value);
QString basisOf(const RatioValue& value);  // how many samples it rests on, or why there is none
QString summarizeRatio(const Ratio& ratio, const RatioValue& value);  // `IPC: 1.250`, or why there is none

QString ratioRowsNote();  // how to read a column of them
// For a terminal: each ratio of all the samples, and how to read the columns. Empty if there are no ratios.
QString introduceRatios(const RatioTable& table);
// For programs: a row for each ratio, with its value for all the samples.
DataTable ratioOverview(const Recording& recording, const RatioTable& table);

}  // namespace ember
