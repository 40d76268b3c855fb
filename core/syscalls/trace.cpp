#include "core/syscalls/trace.h"

#include <algorithm>

namespace ember {

Trace::Trace(const Measurements& all, const Names* allNames)
    : measurements(&all),
      names(allNames),
      firstRows(firstRowsOf(all.threads)),
      hasLosses(all.anomalies.tally(Anomaly::LostSamples) > 0) {}

const Origin& Trace::originOf(const Thread& thread) const {
    const Table<SourceId, Origin>& sources = measurements->sources;
    return sources.empty() ? measurements->origin : sources[thread.source];
}

bool Trace::hasPauseIn(ThreadId thread, TimeSpan span) const {
    // A pause's ends are known only to within a round trip to perf.
    const auto middleOf = [](TimeSpan pause) { return pause.first + (pause.length() / 2); };
    const std::vector<TimeSpan>& pauses = originOf(measurements->threads[thread]).pauses;
    const auto next = std::ranges::lower_bound(pauses, span.first, {}, middleOf);
    return next != pauses.end() && middleOf(*next) < span.last;
}

bool Trace::waitedOnceIn(ThreadId thread, TimeSpan span) const {
    const std::span<const StateInterval> intervals = measurements->schedule.intervals.within(thread, span);
    return std::ranges::count(intervals, ThreadState::Unknown, &StateInterval::state) == 0 &&
           std::ranges::count_if(intervals, isBlocked, &StateInterval::state) == 1;
}

bool Trace::entersByInt80(StackId stack) const {
    for (; names && stack != StackId::Empty; stack = measurements->stacks[stack].parent) {
        const LocationId location = measurements->stacks[stack].key;
        if (!measurements->modules[measurements->locations[location].module].isInKernel())
            break;
        const std::string& name = names->functions[names->chains[location].front()].name;
        if (name.ends_with("int80_emulation") || name == "entry_INT80_compat")
            return true;
    }
    return false;
}

bool Trace::hasLossIn(ThreadId thread, TimeSpan span) const {
    return hasLosses &&
           std::ranges::any_of(measurements->schedule.intervals.within(thread, span),
                               [](const StateInterval& interval) { return interval.state == ThreadState::Unknown; });
}

bool Trace::ranThrough(ThreadId thread, TimeSpan span) const {
    const std::span<const StateInterval> intervals = measurements->schedule.intervals.within(thread, span);
    return intervals.size() == 1 && intervals.front().state == ThreadState::Running &&
           intervals.front().start <= span.first && intervals.front().end >= span.last;
}

std::string_view tracepointIn(std::string_view system, const Event& event) {
    const SampleTable& samples = event.samples;
    std::string_view name = event.name;
    if (!event.format || samples.time.size() != samples.size() || samples.payload.size() != samples.size() ||
        !name.starts_with(system) || !name.substr(system.size()).starts_with(':'))
        return {};
    name.remove_prefix(system.size() + 1);
    return name.substr(0, name.find_first_of(":/"));
}

bool isSubsampled(const Event& event) {
    return std::ranges::any_of(event.samples.weight, [](Weight weight) { return weight > 1; });
}

}  // namespace ember
