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

}  // namespace

std::optional<double> Change::percent() const {
    if (!before || !after || !before->value || !after->value || (*before->value == 0 && *after->value != 0))
        return std::nullopt;
    return *before->value == 0 ? 0 : double(100 * (*after->value - *before->value) / std::abs(*before->value));
}

std::optional<bool> Change::isSignificant() const {
    if (!before || !after || !before->value || !after->value || !before->variationPercent || !after->variationPercent)
        return std::nullopt;
    const Amount error =
        std::hypot(*before->value * *before->variationPercent, *after->value * *after->variationPercent) / 100;
    return std::abs(*after->value - *before->value) > 2 * error;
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
    return changes;
}

}  // namespace ember
