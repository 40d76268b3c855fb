#include "core/features/ratios/ratio.h"

#include "core/features/counters/counter_name.h"
#include "core/features/counters/family_choice.h"
#include "core/features/counters/figures.h"
#include "core/features/ratios/event_scopes.h"
#include "core/query/profile.h"

#include <algorithm>

namespace ember {
namespace {

using Terms = std::vector<Ratio::Term>;

Slice sliceOf(const Terms& terms, const Tallies& tallies, bool isScaled = false) {
    Slice slice;
    for (const Ratio::Term& term : terms)
        slice.add(term.plainName, double(tallies[term.event].weight) / (isScaled ? term.runningShare : 1));
    return slice;
}

// A member has no row where its counter did not change, so a group has as many samples as its busiest member.
std::uint64_t samplesBehind(const Terms& terms, const Tallies& tallies) {
    std::uint64_t fewest = UINT64_MAX;
    for (const Ratio::Term& term : terms) {
        std::uint64_t ofGroup = 0;
        for (const Ratio::Term& member : terms)
            ofGroup = std::max(ofGroup, member.group == term.group ? tallies[member.event].samples : 0);
        fewest = std::min(fewest, ofGroup);
    }
    return fewest;
}

Terms termsNamed(Terms terms, const QStringList& names) {
    std::erase_if(terms, [&](const Ratio::Term& term) { return !names.contains(term.plainName); });
    return terms;
}

// A figure that involves time describes the machine or the whole run, not a function.
bool needsTime(const Figure& figure) {
    return std::ranges::any_of(figure.formula.events(),
                               [](const QString& event) { return CounterName::of(event).isClock(); });
}

std::optional<Ratio> ratioFor(const Figure& figure, const EventScope& scope, const Tallies& totals) {
    for (const Terms& terms : scope.choices) {
        if (sliceOf(terms, totals).evaluate(figure.formula))
            return Ratio{.key = figure.key, .figure = &figure, .terms = termsNamed(terms, figure.formula.events())};
    }
    return std::nullopt;
}

// The family is chosen once, since a function's counts are too few to tell families apart.
std::optional<Ratio> ratioFor(const TopDownNode& node, const EventScope& scope, const Tallies& totals) {
    for (const Terms& terms : scope.choices) {
        Slice slice = sliceOf(terms, totals);
        slice.coreType = scope.coreType;
        const auto families = std::make_shared<const FamilyChoice>(slice);
        if (!families->share(slice, node))
            continue;
        QStringList names;
        for (const CpuFamily* family : families->candidates()) {
            if (family->formulas.contains(&node))
                names << family->formulas.at(&node).events();
        }
        return Ratio{
            .key = node.name.toStdString(), .node = &node, .families = families, .terms = termsNamed(terms, names)};
    }
    return std::nullopt;
}

struct Found {
    Ratio ratio;
    const EventScope* scope;
};

// Adds the ratios of one figure or node.
void addNamed(std::vector<Ratio>& ratios, const std::vector<Found>& all) {
    for (const Found& found : all) {
        const EventScope& scope = *found.scope;
        const auto covers = [&](const Found& other) {
            return other.scope->sumsCores && other.scope->modifiers == scope.modifiers;
        };
        if (!scope.coreType.isEmpty() && std::ranges::any_of(all, covers))
            continue;
        const bool needsModifiers =
            std::ranges::any_of(all, [&](const Found& other) { return other.scope->modifiers != scope.modifiers; });
        QStringList parts{scope.coreType, needsModifiers ? scope.modifiers : QString()};
        parts.removeAll(QString());
        Ratio& ratio = ratios.emplace_back(found.ratio);
        ratio.scope = parts.join(':');
        if (!parts.isEmpty())
            ratio.key += ':' + ratio.scope.toStdString();
    }
}

}  // namespace

bool Ratio::isGrouped() const {
    return std::ranges::adjacent_find(terms, std::not_equal_to(), &Term::group) == terms.end();
}

bool Ratio::isScaled() const {
    return !isGrouped() && std::ranges::all_of(terms, [](const Term& term) { return term.runningShare > 0; });
}

RatioValue Ratio::of(const Tallies& tallies) const {
    RatioValue result{.samples = samplesBehind(terms, tallies)};
    if (result.samples < minRatioSamples)
        return result;
    const Slice slice = sliceOf(terms, tallies, isScaled());
    if (const auto computed = figure ? slice.evaluate(figure->formula) : families->share(slice, *node))
        result.value = figure ? computed->value : std::clamp(computed->value, 0.0, 100.0);  // some are differences
    return result;
}

std::vector<Ratio> ratiosOf(const Recording& recording) {
    const std::vector<EventScope> scopes = eventScopesOf(recording);
    if (scopes.empty())
        return {};
    Tallies totals;
    for (const Event& event : recording.events())
        totals.add({event.samples.totalWeight(), event.samples.totalCount()});

    std::vector<Ratio> ratios;
    const auto addEach = [&](const auto& subject, bool takesSums) {
        std::vector<Found> found;
        for (const EventScope& scope : scopes) {
            if (auto ratio = takesSums || !scope.sumsCores ? ratioFor(subject, scope, totals) : std::nullopt)
                found.push_back({std::move(*ratio), &scope});
        }
        addNamed(ratios, found);
    };
    for (const Figure& figure : allFigures()) {
        if (!needsTime(figure))
            addEach(figure, true);
    }
    for (const TopDownNode* node : childrenOf(nullptr))
        addEach(*node, false);  // each core type has its own formulas
    return ratios;
}

const std::vector<Ratio>& ratiosOf(const Profile& profile) {
    return profile.document()->memo().get([&] { return ratiosOf(profile.recording()); });
}

const Ratio* ratioWithKey(std::span<const Ratio> ratios, std::string_view key) {
    const auto found = std::ranges::find(ratios, key, &Ratio::key);
    return found == ratios.end() ? nullptr : &*found;
}

}  // namespace ember
