#include "core/features/counters/statistics.h"

#include "core/features/counters/counter_name.h"
#include "core/table/mapped.h"
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

namespace ember {
namespace {

QString identityOf(const Counter& counter) {
    return counter.event;
}

QString identityOf(const Metric& metric) {
    return metric.name + '\n' + metric.unit + '\n' + metric.coreType;
}

// Groups the corresponding rows of different runs or intervals, in order of first appearance. A name can repeat within
// one context, so rows are also matched by their occurrence.
template <class Row>
class MatchingRows {
public:
    void add(const std::vector<Row>& rows) {
        std::map<std::pair<CountContext, QString>, int> seen;
        for (const Row& row : rows) {
            const QString identity = identityOf(row);
            const auto [entry, isNew] =
                m_indexes.try_emplace({row.context.scope, identity, seen[{row.context, identity}]++}, groups.size());
            (isNew ? groups.emplace_back() : groups[entry->second]).push_back(&row);
        }
    }

    std::vector<std::vector<const Row*>> groups;

private:
    std::map<std::tuple<QString, QString, int>, std::size_t> m_indexes;
};

class Tally {
public:
    void add(std::optional<Amount> value) {
        if (value)
            m_values.push_back(*value);
    }
    Amount sum() const { return std::accumulate(m_values.begin(), m_values.end(), Amount{}); }
    std::optional<Amount> mean() const {
        return m_values.empty() ? std::nullopt : std::optional(sum() / m_values.size());
    }
    std::optional<double> variationPercent() const {
        if (m_values.size() < 2)
            return std::nullopt;
        const Amount middle = *mean();
        Amount squares = 0;
        for (const Amount value : m_values)
            squares += (value - middle) * (value - middle);
        return middle == 0 ? 0 : 100 * std::sqrt(squares / (m_values.size() - 1) / m_values.size()) / std::abs(middle);
    }

private:
    std::vector<Amount> m_values;
};

// It was enabled, but multiplexing never gave it a counter. On a hybrid CPU, the program just ran on other cores.
bool wasNeverScheduled(const Counter& counter) {
    return counter.status == Counter::Status::NotCounted && counter.runningPercent == 0 &&
           CounterName::of(counter.event).coreType.isEmpty();
}

// Rows that were not counted are skipped, not taken as 0. A sum is scaled up for intervals lost to multiplexing, as
// perf scales within an interval.
Counter combine(const std::vector<const Counter*>& matching, bool isMean) {
    Counter whole = *matching.front();
    whole.context.time.reset();
    Tally values;
    Tally running;
    std::size_t missed = 0;
    for (const Counter* counter : matching) {
        if (counter->isCounted()) {
            values.add(counter->value);
            running.add(counter->runningPercent);
        } else if (!isMean && wasNeverScheduled(*counter)) {
            running.add(0);
            ++missed;
        }
    }
    if (!values.mean())
        return whole;
    whole.status = Counter::Status::Counted;
    whole.value = isMean ? *values.mean() : values.sum() + std::round(*values.mean() * missed);
    // Only a fractional part tells a clock in milliseconds from one in nanoseconds.
    if (const Amount first = matching.front()->value;
        whole.unit.isEmpty() && first == std::floor(first) && CounterName::of(whole.event).isClock())
        whole.value = std::round(whole.value);
    whole.runningPercent = double(*running.mean());
    whole.variationPercent = isMean ? values.variationPercent() : std::nullopt;
    return whole;
}

// Weighted by length, since the last interval may be short.
Metric averageOverTime(const std::vector<const Metric*>& matching, const std::set<double>& ends) {
    Metric whole = *matching.front();
    double sum = 0;
    double length = 0;
    for (const Metric* metric : matching) {
        const auto end = ends.find(metric->context.time.value_or(0));
        const double own = end == ends.begin() ? 1 : *end - *std::prev(end);
        sum += metric->value * own;
        length += own;
    }
    whole.value = sum / length;
    whole.context.time.reset();
    return whole;
}

// For each quantity, the total that perf printed, or else what `compute` makes of its intervals.
template <class Row>
std::vector<Row> totalRowsOf(const std::vector<Row>& rows, const auto& compute) {
    MatchingRows<Row> matcher;
    matcher.add(rows);
    return mapped(matcher.groups, [&](const std::vector<const Row*>& matching) {
        const auto printed = std::ranges::find_if(matching, [](const Row* row) { return !row->context.time; });
        return printed == matching.end() ? compute(matching) : **printed;
    });
}

}  // namespace

Counts meanOf(std::span<const Counts> runs) {
    Counts mean = runs.front();
    if (runs.size() == 1)
        return mean;
    mean.runs = int(runs.size());
    MatchingRows<Counter> counters;
    MatchingRows<Metric> metrics;
    for (const Counts& run : runs) {
        counters.add(run.counters);
        metrics.add(run.metrics);
        mean.warnings << run.warnings;
    }
    mean.warnings.removeDuplicates();
    for (const auto time : {&Counts::elapsedSeconds, &Counts::userSeconds, &Counts::systemSeconds}) {
        Tally seconds;
        for (const Counts& run : runs)
            seconds.add(run.*time);
        mean.*time = seconds.mean();
        if (time == &Counts::elapsedSeconds)
            mean.elapsedVariationPercent = seconds.variationPercent();
    }
    mean.counters = mapped(counters.groups, [](const auto& matching) { return combine(matching, true); });
    mean.metrics = mapped(metrics.groups, [](const auto& matching) { return averageOverTime(matching, {0}); });
    return mean;
}

Counts totalsOf(const Counts& counts) {
    Counts totals = counts;
    if (!hasIntervals(counts))
        return totals;
    std::set<double> ends{0};
    for (const Counter& counter : counts.counters)
        ends.insert(counter.context.time.value_or(0));
    for (const Metric& metric : counts.metrics)
        ends.insert(metric.context.time.value_or(0));
    // The system-wide count beside a program has its own clock.
    const auto last = std::ranges::find_if(counts.counters | std::views::reverse, [](const Counter& counter) {
        return counter.context.time && counter.context.scope.isEmpty();
    });
    if (!totals.elapsedSeconds && counts.leader.isEmpty())
        totals.elapsedSeconds = last == counts.counters.rend() ? *ends.rbegin() : last->context.time;

    totals.counters = totalRowsOf(counts.counters, [](const auto& matching) { return combine(matching, false); });
    totals.metrics = totalRowsOf(counts.metrics, [&](const auto& matching) { return averageOverTime(matching, ends); });
    return totals;
}

bool hasIntervals(const Counts& counts) {
    const auto isTimed = [](const auto& row) { return row.context.time.has_value(); };
    return std::ranges::any_of(counts.counters, isTimed) || std::ranges::any_of(counts.metrics, isTimed);
}

}  // namespace ember
