// How the error of an estimate is shown.
#pragma once

#include "core/query/sampling_error.h"
#include "core/table/column_table.h"

namespace ember {

QString formatError(const Event& event, Estimated estimate);     // `± 1.2 MiB`; empty if there is none
QString formatEstimate(const Event& event, Estimated estimate);  // `≈ 40.3 MiB ± 1.2 MiB`
QString explainEstimates(const Event& event);                    // empty for an exact event

// Whether the event is empty although any sampled allocation would be in it.
bool missedAllAllocations(const Event& event);
QString explainMissedAllocations();
QString adviceOnMissedAllocations();

// Adds a column with the error of the column `key`, and puts it into that column's tooltips. Its own key is `error`
// for self cost, and otherwise `KEY_error`. The event must be estimated.
TableColumn& addErrorColumn(ColumnTable& table, const std::string& key, const Event& event,
                            const Getter<Weight>& variance);

// The same for the columns `self` and `total`, from the members of those names of each row's variances.
template <class GetVariances>
void addErrorColumns(ColumnTable& table, const Event& event, const GetVariances& variancesAt) {
    addErrorColumn(table, "self", event, [variancesAt](std::size_t entry) { return variancesAt(entry).self; });
    addErrorColumn(table, "total", event, [variancesAt](std::size_t entry) { return variancesAt(entry).total; });
}

}  // namespace ember
