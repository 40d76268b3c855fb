#include "core/features/counters/comparison.h"

#include "core/features/counters/counter_name.h"

#include <cmath>

namespace ember {
namespace {

// `cs` is `context-switches`, but `cycles:u` is not `cycles`.
auto identityOf(const Quantity& quantity) {
    const CounterName name = quantity.counter ? CounterName::of(quantity.key) : CounterName{quantity.key};
    return std::tuple(quantity.kind, name.plain, name.coreType, name.modifiers, quantity.scope, quantity.unit);
}

std::optional<Mean> meanIn(const std::optional<Quantity>& quantity) {
    if (!quantity || !quantity->value || !quantity->variationPercent)
        return std::nullopt;
    const auto value = double(*quantity->value);
    return Mean{value, std::pow(value * *quantity->variationPercent / 100, 2), quantity->runs};
}

// perf's CSV and JSON give a standard error, but not the number of runs. It is then taken at face value.
void addEstimates(std::vector<Change>& changes) {
    const auto compared = std::ranges::count_if(
        changes, [](const Change& change) { return meanIn(change.before) && meanIn(change.after); });
    for (Change& change : changes) {
        const std::optional<Mean> before = meanIn(change.before);
        const std::optional<Mean> after = meanIn(change.after);
        if (!before || !after)
            continue;
        const double risk = significanceLevel / double(compared);
        change.estimate = before->runs > 1 && after->runs > 1 ? ChangeEstimate::ofRuns(*before, *after, risk)
                                                              : ChangeEstimate::ofKnownNoise(*before, *after, risk);
    }
}

}  // namespace

std::optional<double> Change::percent() const {
    if (!before || !after || !before->value || !after->value || (*before->value == 0 && *after->value != 0))
        return std::nullopt;
    return *before->value == 0 ? 0 : double(100 * (*after->value - *before->value) / std::abs(*before->value));
}

std::optional<Interval> Change::growth() const {
    return estimate && estimate->before > 0 ? std::optional(estimate->growth()) : std::nullopt;
}

std::optional<bool> Change::isSignificant() const {
    return estimate ? std::optional(estimate->difference().excludesZero()) : std::nullopt;
}

std::vector<Change> changesBetween(const std::vector<Quantity>& before, const std::vector<Quantity>& after) {
    std::multimap<decltype(identityOf({})), const Quantity*> unmatched;
    for (const Quantity& quantity : before)
        unmatched.emplace(identityOf(quantity), &quantity);
    std::vector<Change> changes;
    for (const Quantity& quantity : after) {
        changes.push_back({.after = quantity});
        if (const auto [match, end] = unmatched.equal_range(identityOf(quantity)); match != end)
            changes.back().before = *unmatched.extract(match).mapped();
    }
    for (const auto& [identity, quantity] : unmatched)
        changes.push_back({.before = *quantity});
    std::ranges::stable_sort(changes, {}, [](const Change& change) { return change.either().kind; });
    addEstimates(changes);
    return changes;
}

}  // namespace ember
