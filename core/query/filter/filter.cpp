#include "core/query/filter/filter.h"

namespace ember {
namespace {

template <class Step>
concept Choice = requires(Step step) { step.excludes; } && !std::is_same_v<Step, ByPattern>;

bool isOnlyOneOfItsKind(const FilterStep& step) {
    return std::visit(Overloaded{[](const TimeRange&) { return true; }, [](const JustMyCode&) { return true; },
                                 [](const Choice auto& choice) { return !choice.excludes; },
                                 [](const auto&) { return false; }},
                      step);
}

bool replaces(const FilterStep& step, const FilterStep& old) {
    if (old.index() != step.index() || !isOnlyOneOfItsKind(old) || !isOnlyOneOfItsKind(step))
        return false;
    const auto* label = std::get_if<ByLabel>(&step);
    return !label || label->key == std::get<ByLabel>(old).key;
}

}  // namespace

Filter Filter::with(FilterStep step) const {
    Filter result = *this;
    const auto replaced =
        std::ranges::find_if(result.steps, [&](const FilterStep& old) { return old == step || replaces(step, old); });
    (replaced == result.steps.end() ? result.steps.emplace_back() : *replaced) = std::move(step);
    return result;
}

std::vector<FilterStep> Filter::stackSteps() const {
    return without<TimeRange>()
        .without<ByProcess>()
        .without<ByThread>()
        .without<ByThreadName>()
        .without<ByCpu>()
        .without<BySource>()
        .without<ByLabel>()
        .steps;
}

}  // namespace ember
