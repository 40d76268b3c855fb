#include "core/features/ratios/event_scopes.h"

#include "core/features/counters/counter_name.h"
#include "core/features/counters/slice.h"

#include <algorithm>
#include <map>

namespace ember {
namespace {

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

}  // namespace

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

}  // namespace ember
