#include "core/query/error_text.h"

#include "core/base/tr.h"
#include "core/table/units.h"

namespace ember {

QString formatError(const Event& event, Estimated estimate) {
    const Weight error = errorOf(event, estimate);
    return error == 0 ? QString() : "± " + formatBareWeight(event, error);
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

TableColumn& addErrorColumn(ColumnTable& table, const std::string& key, const Event& event,
                            const Getter<Weight>& variance) {
    TableColumn& column = *table.find(key);
    const auto estimateAt = [value = column.sortKey, variance](std::size_t entry) {
        return Estimated{Weight(value(entry).number), variance(entry)};
    };
    column.withTooltip([&event, estimateAt](std::size_t entry) { return formatEstimate(event, estimateAt(entry)); });
    const bool isShown = bool(column.text);
    TableColumn& error = table.number(
        key == "self" ? "error" : key + "_error", column.title + " ±",
        [&event, estimateAt](std::size_t entry) { return errorOf(event, estimateAt(entry)); }, formatCount);
    error.text = [&event, estimateAt](std::size_t entry) {  // most callers have no cost of their own
        return estimateAt(entry).value == 0 ? QString() : formatError(event, estimateAt(entry));
    };
    return error.explained(explainEstimates(event)).shownIf(isShown);
}

}  // namespace ember
