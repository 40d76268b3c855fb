#include "core/features/counters/quantities.h"

#include "core/features/counters/breakdown.h"
#include "core/features/counters/counter_name.h"
#include "core/features/counters/statistics.h"

#include <QRegularExpression>

#include <set>

namespace ember {
namespace {

using Kind = Quantity::Kind;

Quantity placed(Kind kind, const QString& key, Amount value, const QString& unit, const CountContext& context,
                const QString& coreType) {
    return {kind, key, (context.scope + ' ' + coreType).trimmed(), context.time, value, unit};
}

void addFiguresAndMetrics(std::vector<Quantity>& all, const Counts& counts) {
    std::set<QString> repeats;
    for (const FigureValue& value : figuresOf(counts)) {
        const QString key = value.figure->key + (value.modifiers.isEmpty() ? "" : ':' + value.modifiers);
        Quantity& added = all.emplace_back(
            placed(Kind::Figure, key, value.result.value, value.figure->unit, value.context, value.coreType));
        added.isEstimate = value.result.isEstimate;
        added.figure = value.figure;
        repeats.insert(value.figure->printedAs);
    }
    const QRegularExpression repeat(
        QRegularExpression::anchoredPattern(QStringList(repeats.begin(), repeats.end()).join('|')));
    static const QRegularExpression rate("/sec$");
    const bool hasRates = std::ranges::any_of(
        counts.counters, [](const Counter& counter) { return CounterName::of(counter.event).isClock(); });
    for (const Metric& metric : counts.metrics) {
        if (!topDownNodeNamed(metric.name) && !metric.name.contains(repeat) &&
            !(hasRates && metric.unit.contains(rate)))
            all.push_back(
                placed(Kind::Metric, metric.name, metric.value, metric.unit, metric.context, metric.coreType));
    }
}

void addCounters(std::vector<Quantity>& all, const Counts& counts) {
    std::map<CountContext, double> cpuSeconds;
    for (const Counter& counter : counts.counters) {
        if (counter.isCounted() && counter.value > 0 && CounterName::of(counter.event).isClock())
            cpuSeconds.emplace(counter.context, normalValueOf(counter) / 1e9);
    }
    for (const Counter& counter : counts.counters) {
        const CounterName name = CounterName::of(counter.event);
        Quantity& added =
            all.emplace_back(placed(Kind::Counter, counter.event, counter.value, counter.unit, counter.context, {}));
        added.variationPercent = counter.variationPercent;
        added.isEstimate = counter.isEstimate();
        added.counter = counter;
        if (name.isClock()) {  // so that runs of different perf versions compare
            added.value = counter.unit == "msec" ? counter.value : normalValueOf(counter) / 1e6;
            added.unit = "msec";
        }
        if (!counter.isCounted() || (name.isAlwaysZero() && counter.value == 0))
            added.value.reset();
        else if (added.unit.isEmpty() && cpuSeconds.contains(counter.context))
            added.perCpuSecond = double(counter.value) / cpuSeconds[counter.context];
    }
}

void addRows(std::vector<Quantity>& all, const Counts& counts) {
    addFiguresAndMetrics(all, counts);
    for (const Breakdown& breakdown : topDownOf(counts).breakdowns) {
        for (const auto& [node, share] : breakdown.shares) {
            Quantity& added = all.emplace_back(
                placed(Kind::Node, node->name, share.percent, "%", breakdown.context, breakdown.coreType));
            added.isEstimate = share.isEstimate;
            added.node = node;
        }
    }
    addCounters(all, counts);
}

}  // namespace

std::vector<Quantity> quantitiesOf(const Counts& counts) {
    const Counts totals = totalsOf(counts);
    std::vector<Quantity> all;
    for (const auto& [key, seconds] : {std::pair{"elapsed", totals.elapsedSeconds},
                                       {"user", totals.userSeconds},
                                       {"system", totals.systemSeconds}}) {
        if (seconds)
            all.push_back(placed(Kind::Time, key, *seconds, "s", {}, {}));
    }
    if (totals.elapsedSeconds)
        all.front().variationPercent = totals.elapsedVariationPercent;
    addRows(all, totals);
    for (Quantity& quantity : all)
        quantity.runs = counts.runs;
    return all;
}

std::vector<Quantity> intervalQuantitiesOf(const Counts& counts) {
    std::vector<Quantity> all;
    if (hasIntervals(counts))
        addRows(all, counts);
    std::erase_if(all, [](const Quantity& quantity) { return !quantity.time; });
    return all;
}

}  // namespace ember
