// Ratios as text, shared by the GUI, the CLI and the SVG.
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

QString ratioRowsNote();  // explains a column of ratios
// For a terminal: each ratio over all samples, and how to read the columns. Empty if there are no ratios.
QString introduceRatios(const RatioTable& table);
// Machine-readable: a row for each ratio, with its value over all samples.
DataTable ratioOverview(const Recording& recording, const RatioTable& table);

}  // namespace ember
