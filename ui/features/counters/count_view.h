#pragma once

#include "core/features/counters/count_report.h"
#include "core/features/counters/count_series.h"
#include "core/features/counters/statistics.h"

namespace ember {

// All that the tabs show of one run. It is made in the background.
struct CountView {
    CountView() = default;
    CountView(const Counts& counts, const Counts* baseline)
        : rows(countRowsOf(counts, baseline)),
          isComparison(baseline),
          series(seriesOf(counts)),
          topDown(topDownOf(totalsOf(counts))),
          cautions(cautionsOn(counts)),
          leader(counts.leader),
          families(counts.families) {}

    std::vector<CountRow> rows;
    bool isComparison = false;
    std::vector<CountSeries> series;
    TopDown topDown;  // of the whole run
    std::vector<Diagnostic> cautions;
    QString leader;
    QStringList families;
};

}  // namespace ember
