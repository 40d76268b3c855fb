#include "core/present/count_series.h"

#include "core/present/count_report.h"
#include "core/present/plain_text.h"

namespace ember {

// An event that recurs for each of its groups is drawn once.
std::vector<CountSeries> seriesOf(const Counts& counts) {
    std::vector<CountSeries> all;
    std::map<std::tuple<Quantity::Kind, QString, QString>, std::size_t> indexes;
    for (const Quantity& quantity : intervalQuantitiesOf(counts)) {
        if (!quantity.value)
            continue;
        const auto [entry, isNew] = indexes.try_emplace({quantity.kind, quantity.key, quantity.scope}, all.size());
        if (isNew)
            all.push_back({quantity.kind, quantity.key, titleOf(quantity), printable(quantity.scope), quantity.unit,
                           quantity.node});
        QList<QPointF>& points = all[entry->second].points;
        if (points.isEmpty() || points.back().x() < *quantity.time)
            points.append({*quantity.time, double(*quantity.value)});
    }
    return all;
}

}  // namespace ember
