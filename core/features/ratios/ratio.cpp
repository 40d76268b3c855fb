#include "core/features/ratios/ratio.h"

#include "core/features/counters/counter_name.h"
#include "core/features/counters/family_choice.h"
#include "core/features/counters/figures.h"
#include "core/features/counters/slice.h"
#include "core/query/profile.h"

#include <algorithm>
#include <map>

namespace ember {
namespace {

// Events that can be combined in a ratio: those of one core type, with the same modifiers.
struct EventScope {
    QString coreType;  // empty unless the CPU is hybrid
    QString modifiers;
    bool sumsCores = false;  // it holds our sums over the core types
    // Candidate sets of events for a ratio, best first: each group alone, then all together. No set repeats a name.
    std::vector<std::vector<Ratio::Term>> choices;
};

using Terms = std::vector<Ratio::Term>;

bool hasTwin(const SampleTable& samples, const SampleTable& other, std::size_t otherRow) {
    const auto times = std::ranges::equal_range(samples.time, other.time[otherRow]);
    for (auto time = times.begin(); time != times.end(); ++time) {
        const auto row = std::size_t(time - samples.time.begin());
        if (samples.thread[row] == other.thread[otherRow] && samples.stack[row] == other.stack[otherRow])
            return true;
    }
    return false;
}

// perf's list of groups does not say this, since without `:S` each member takes its own samples. Events that are read
// together have identical timestamps, which a few probes detect.
bool isReadWith(const SampleTable& member, const SampleTable& leader) {
    constexpr std::size_t maxProbes = 64;
    const std::size_t probes = std::min(member.time.size(), maxProbes);
    std::size_t hits = 0;
    for (std::size_t probe = 0; probe < probes; ++probe)
        hits += hasTwin(leader, member, probe * member.size() / probes) ? 1 : 0;
    return 2 * hits > probes;
}

EventId groupOf(const Recording& recording, EventId event, const Terms& earlier) {
    const SampleTable& own = recording.events()[event].samples;
    for (const Ratio::Term& term : earlier) {
        const SampleTable& other = recording.events()[term.event].samples;
        if (own.size() <= other.size() ? isReadWith(own, other) : isReadWith(other, own))
            return term.group;
    }
    return event;
}

std::vector<Terms> choicesAmong(const Terms& terms) {
    const auto addOnce = [](Terms& choice, const Ratio::Term& term) {
        if (std::ranges::count(choice, term.plainName, &Ratio::Term::plainName) == 0)
            choice.push_back(term);
    };
    std::map<EventId, Terms> groups;
    Terms all;
    for (const Ratio::Term& term : terms) {
        addOnce(groups[term.group], term);
        addOnce(all, term);
    }
    std::vector<Terms> choices;
    for (const auto& [first, members] : groups) {
        if (members.size() > 1 && groups.size() > 1)
            choices.push_back(members);
    }
    choices.push_back(all);
    return choices;
}

bool hasSeveralCoreTypes(const Recording& recording) {
    Counts counts;
    for (const Event& event : recording.events())
        counts.counters.push_back({.event = QString::fromStdString(event.name)});
    return isHybrid(counts);
}

// Only those with several events that have samples.
std::vector<EventScope> eventScopesOf(const Recording& recording) {
    const auto& events = recording.events();
    if (events.size() < 2)
        return {};
    const bool hasCoreTypes = hasSeveralCoreTypes(recording);
    const std::string& machine = recording.origin().architecture;
    const bool isArm = machine.starts_with("arm") || machine.starts_with("aarch64");
    std::map<std::pair<QString, QString>, Terms> termsByScope;
    for (const EventId event : events.ids()) {
        // Without samples, an event that never occurred cannot be told from one that was never counted.
        if (events[event].samples.size() == 0 || events[event].unit != Unit::Occurrences)
            continue;
        const CounterName name = CounterName::of(QString::fromStdString(events[event].name));
        Terms& terms = termsByScope[{hasCoreTypes ? name.coreType : QString(), name.modifiers}];
        terms.push_back(
            {event, isArm ? name.onArm : name.plain, groupOf(recording, event, terms), events[event].runningShare});
    }

    std::vector<EventScope> scopes;
    const auto isSum = [&](const Ratio::Term& term) { return events[term.event].isDerived; };
    for (const auto& [scope, terms] : termsByScope) {
        if (terms.size() > 1)
            scopes.push_back({scope.first, scope.second, std::ranges::any_of(terms, isSum), choicesAmong(terms)});
    }
    return scopes;
}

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
