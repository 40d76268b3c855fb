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
    int runs = 1;  // behind the variation; 1 if the input does not say
    bool isEstimate = false;

    const Figure* figure = nullptr;     // set only for that kind
    const TopDownNode* node = nullptr;  // set only for that kind
    std::optional<Counter> counter;     // set only for that kind
    std::optional<double> perCpuSecond;
};

// The whole run's quantities, by kind. perf's metrics are omitted where they duplicate a figure, rate or node.
std::vector<Quantity> quantitiesOf(const Counts& counts);
// The same for each interval.
std::vector<Quantity> intervalQuantitiesOf(const Counts& counts);

}  // namespace ember
