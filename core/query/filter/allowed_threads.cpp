#include "core/query/filter/allowed_threads.h"

#include <set>

namespace ember {
namespace {

bool passesNameSteps(const std::string& name, const Filter& filter) {
    return std::ranges::all_of(filter.steps, [&](const FilterStep& step) {
        const auto* choice = std::get_if<ByThreadName>(&step);
        return !choice || (std::ranges::count(choice->ids, name) > 0) != choice->excludes;
    });
}

std::vector<TimeSpan> spansOfPassingNames(const Thread& thread, const Filter& filter) {
    std::vector<TimeSpan> spans;
    Nanoseconds since = 0;
    const auto add = [&](const std::string& name, Nanoseconds until) {
        if (passesNameSteps(name, filter)) {
            if (spans.empty() || spans.back().last != since)
                spans.push_back({since, until});
            spans.back().last = until;
        }
        since = until;
    };
    for (const EarlierName& earlier : thread.earlierNames)
        add(earlier.name, earlier.until);
    add(thread.name, UINT64_MAX);
    return spans;
}

}  // namespace

AllowedThreads::AllowedThreads(const Recording& recording, const Filter& filter)
    : m_verdicts(recording.threads().size(), Verdict::Always) {
    const auto sourceOf = [&](const Thread& thread) -> const std::string& { return recording.originOf(thread).name; };
    const auto keep = [&](const auto& choice, auto field) {
        const std::set listed(choice.ids.begin(), choice.ids.end());
        for (const ThreadId thread : m_verdicts.ids()) {
            if (listed.contains(std::invoke(field, recording.threads()[thread])) == choice.excludes)
                m_verdicts[thread] = Verdict::Never;
        }
    };
    for (const FilterStep& step : filter.steps) {
        std::visit(Overloaded{[&](const ByProcess& choice) { keep(choice, &Thread::pid); },
                              [&](const ByThread& choice) { keep(choice, &Thread::tid); },
                              [&](const BySource& choice) { keep(choice, sourceOf); }, [](const auto&) {}},
                   step);
    }
    if (filter.find<ByThreadName>())
        chooseByName(recording, filter);
}

void AllowedThreads::chooseByName(const Recording& recording, const Filter& filter) {
    for (const ThreadId thread : m_verdicts.ids()) {
        if (!ever(thread))
            continue;
        std::vector<TimeSpan> spans = spansOfPassingNames(recording.threads()[thread], filter);
        if (spans.empty()) {
            m_verdicts[thread] = Verdict::Never;
        } else if (spans.front().length() != UINT64_MAX) {
            m_verdicts[thread] = Verdict::Sometimes;
            m_spans[thread] = std::move(spans);
        }
    }
}

bool AllowedThreads::isNamedSoAt(ThreadId thread, Nanoseconds time) const {
    const std::vector<TimeSpan>& spans = m_spans.at(thread);
    const auto span = std::ranges::upper_bound(spans, time, {}, &TimeSpan::last);
    return span != spans.end() && span->first <= time;
}

std::vector<TimeSpan> AllowedThreads::within(ThreadId thread, TimeSpan range) const {
    if (m_verdicts[thread] != Verdict::Sometimes)
        return std::vector<TimeSpan>(ever(thread) ? 1 : 0, range);
    const std::vector<TimeSpan>& spans = m_spans.at(thread);
    std::vector<TimeSpan> parts;
    for (auto span = std::ranges::upper_bound(spans, range.first, {}, &TimeSpan::last);
         span != spans.end() && span->first < range.last; ++span)
        parts.push_back({std::max(span->first, range.first), std::min(span->last, range.last)});
    return parts;
}

}  // namespace ember
