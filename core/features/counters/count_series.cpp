#include "core/features/counters/count_series.h"

#include "core/features/counters/count_report.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"

#include <cmath>
#include <set>

namespace ember {
namespace {

qsizetype indexAt(const CountSeries& series, double seconds) {
    return std::ranges::lower_bound(series.points, seconds, {}, &QPointF::x) - series.points.begin();
}

double startOf(const CountSeries& series, qsizetype index) {
    return index == 0 ? 0 : series.points[index - 1].x();
}

}  // namespace

// An event that appears in several groups is drawn once.
std::vector<CountSeries> seriesOf(const Counts& counts) {
    std::map<QString, std::set<double>> endsByScope;
    std::map<std::tuple<Quantity::Kind, QString, QString>, std::size_t> indexes;
    std::vector<CountSeries> all;
    std::vector<std::map<double, double>> values;
    for (const Quantity& quantity : intervalQuantitiesOf(counts)) {
        const QString scope = printable(quantity.scope);
        endsByScope[scope].insert(*quantity.time);
        if (!quantity.value)
            continue;
        const auto [entry, isNew] = indexes.try_emplace({quantity.kind, quantity.key, scope}, all.size());
        if (isNew) {
            all.push_back({titleOf(quantity), scope, quantity.unit, quantity.counter.has_value(), quantity.node});
            values.emplace_back();
        }
        values[entry->second].emplace(*quantity.time, *quantity.value);
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const double end : endsByScope[all[index].scope])
            all[index].points.append({end, values[index].try_emplace(end, NAN).first->second});
    }
    return all;
}

std::vector<CountSeries> largestSeries(const std::vector<CountSeries>& all, const QString& title) {
    std::multimap<double, const CountSeries*, std::greater<>> bySum;
    for (const CountSeries& series : all) {
        if (series.title != title)
            continue;
        double sum = 0;
        for (const QPointF& point : series.points)
            sum += std::isnan(point.y()) ? 0 : point.y();
        bySum.emplace(sum, &series);
    }
    return mapped(bySum, [](const auto& entry) { return *entry.second; });
}

SecondsRange wholeRangeOf(const std::vector<CountSeries>& all) {
    SecondsRange range;
    for (const CountSeries& series : all)
        range.to = std::max(range.to, series.points.back().x());
    return range;
}

SecondsRange zoomed(SecondsRange whole, std::optional<SecondsRange> zoom) {
    constexpr double shortest = 1e-6;
    const SecondsRange range{std::max(whole.from, zoom.value_or(whole).from),
                             std::min(whole.to, zoom.value_or(whole).to)};
    return range.to - range.from >= shortest ? range : whole;
}

std::vector<CountStep> stepsOf(const CountSeries& series, SecondsRange range, int most) {
    const qsizetype first = indexAt(series, range.from);
    const qsizetype end = std::min(indexAt(series, range.to) + 1, series.points.size());
    const qsizetype stride = (end - first + most - 1) / most;
    std::vector<CountStep> steps;
    for (qsizetype start = first; start < end; start += stride) {
        const qsizetype stop = std::min(start + stride, end);
        double sum = 0;
        int measured = 0;
        for (qsizetype index = start; index < stop; ++index) {
            const double value = series.points[index].y();
            sum += std::isnan(value) ? 0 : value;
            measured += std::isnan(value) ? 0 : 1;
        }
        steps.push_back({std::max(startOf(series, start), range.from), std::min(series.points[stop - 1].x(), range.to),
                         measured == 0 ? NAN : sum / measured});
    }
    return steps;
}

std::optional<CountStep> stepAt(const CountSeries& series, double seconds) {
    const qsizetype index = indexAt(series, seconds);
    if (index == series.points.size())
        return std::nullopt;
    return CountStep{startOf(series, index), series.points[index].x(), series.points[index].y()};
}

}  // namespace ember
