#include "core/query/error_text.h"

#include "core/base/tr.h"
#include "core/heap/heap_event.h"
#include "core/table/units.h"

namespace ember {
namespace {

QString textOfError(const Event& event, Weight error) {
    return error == 0 ? QString() : "± " + formatBareWeight(event, error);
}

}  // namespace

QString formatError(const Event& event, Estimated estimate) {
    return textOfError(event, errorOf(event, estimate));
}

QString formatEstimate(const Event& event, Estimated estimate) {
    return QString(formatWeight(event, estimate.value) + ' ' + formatError(event, estimate)).trimmed();
}

QString explainEstimates(const Event& event) {
    if (!isEstimated(event))
        return {};
    return Tr::tr("≈ marks an estimate, and ± its error at 99% confidence: allocations were sampled once every %1 on "
                  "average.")
        .arg(formatBytes(event.sampledEvery));
}

bool missedAllAllocations(const Event& event) {
    const std::optional<HeapMeasure> measure = heapMeasureOf(event);
    return isEstimated(event) && event.samples.size() == 0 &&
           (measure == HeapMeasure::Allocated || measure == HeapMeasure::Allocations || measure == HeapMeasure::Peak);
}

QString explainMissedAllocations() {
    return Tr::tr("No allocation was sampled: the program allocated little or nothing.");
}

QString adviceOnMissedAllocations() {
    return Tr::tr("Lower “--heap-interval”; 1 records every allocation.");
}

TableColumn& addErrorColumn(ColumnTable& table, const std::string& key, const Event& event,
                            const Getter<Weight>& variance) {
    TableColumn& column = *table.find(key);
    const auto estimateAt = [value = column.sortKey, variance](std::size_t entry) {
        return Estimated{Weight(value(entry).number), variance(entry)};
    };
    column.withTooltip([&event, estimateAt](std::size_t entry) { return formatEstimate(event, estimateAt(entry)); });
    const bool isShown = bool(column.text);
    const auto errorAt = [&event, estimateAt](std::size_t entry) { return errorOf(event, estimateAt(entry)); };
    const auto hasCost = [estimateAt](std::size_t entry) { return estimateAt(entry).value > 0; };
    return table
        .number(key == "self" ? "error" : key + "_error", column.title + " ±", errorAt,
                [&event](Weight error) { return textOfError(event, error); })
        .blankUnless(hasCost)  // most callers have none of their own
        .explained(explainEstimates(event))
        .shownIf(isShown);
}

}  // namespace ember
