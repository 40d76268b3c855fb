// All the numbers of a run in one list, which is what tables, charts and comparisons want.
#pragma once

#include "core/features/counters/figures.h"
#include "core/features/counters/top_down_tree.h"

namespace ember {

struct Quantity {
    enum class Kind : std::uint8_t { Time, Figure, Metric, Node, Counter };

    Kind kind{};
    QString key;  // the same in every run and language
    QString scope;
    std::optional<double> time;
    std::optional<Amount> value;  // nothing where it was not measured
    QString unit;
    std::optional<double> variationPercent;
    bool isEstimate = false;

    const Figure* figure = nullptr;     // for its kind
    const TopDownNode* node = nullptr;  // for its kind
    std::optional<Counter> counter;     // for its kind
    std::optional<double> perCpuSecond;
};

// Of the whole run, by kind. perf's metrics are left out where we have the same as a figure, a rate or a node.
std::vector<Quantity> quantitiesOf(const Counts& counts);
// The same for each interval.
std::vector<Quantity> intervalQuantitiesOf(const Counts& counts);

}  // namespace ember
