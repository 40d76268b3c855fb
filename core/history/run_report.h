// The history as a table and as a trend.
#pragma once

#include "core/history/run_history.h"
#include "core/table/column_table.h"

namespace ember {

// The change in CPU time, or else in elapsed time, against the pinned run of the same program. It is a plain ratio:
// only a comparison says whether it is more than noise.
std::optional<double> growthSincePinned(const Run& run, std::span<const Run> runs);

struct Trend {
    Event event;                                // gives the unit
    std::vector<std::optional<double>> values;  // for each run; nothing where it is unknown

    // Of a function's total cost, in the event of the newest of the runs, or else of their CPU time.
    static Trend of(std::span<const Run> runs, const std::optional<TrackedFunction>& function);
};

// With a `function`, it has a column for that trend too.
ColumnTable runTable(std::vector<Run> runs, const std::optional<TrackedFunction>& function);

QString describeHistory(std::span<const Run> runs);  // `5 runs, 3.4 MiB`

}  // namespace ember
