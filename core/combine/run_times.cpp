#include "core/combine/run_times.h"

#include "core/analysis/findings.h"
#include "core/combine/event_matching.h"

namespace ember {
namespace {

Nanoseconds clockTime(const SampleTable& samples, const Table<ThreadId, std::uint8_t>& isAllowed, TimeSpan span) {
    Nanoseconds sum = 0;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const bool isWithin =
            samples.time.empty() || (samples.time[row] >= span.first && samples.time[row] <= span.last);
        sum += isWithin && isAllowed[samples.thread[row]] ? samples.weight[row] : 0;
    }
    return sum;
}

Nanoseconds runningTime(const Schedule& schedule, const Table<ThreadId, std::uint8_t>& isAllowed, TimeSpan span) {
    const auto cut = [&](Nanoseconds time) { return std::clamp(time, span.first, span.last); };
    Nanoseconds sum = 0;
    for (const ThreadId thread : schedule.spells.ids()) {
        for (const Spell& spell : schedule.spells[thread])
            sum += isAllowed[thread] && spell.state == ThreadState::Running ? cut(spell.end) - cut(spell.start) : 0;
    }
    return sum;
}

}  // namespace

RunTimes runTimesOf(const Recording& recording, const Filter& filter) {
    const TimeSpan span = spanOf(recording, filter);
    Table<ThreadId, std::uint8_t> isAllowed = threadsAllowedBy(recording, filter);
    for (const ThreadId thread : isAllowed.ids())
        isAllowed[thread] = isAllowed[thread] && !isIdleTask(recording.threads()[thread]);
    const auto clock = std::ranges::find_if(recording.events(), [](const Event& event) {
        return event.unit == Unit::Time && measurandOf(event).name == "cpu-clock";
    });
    RunTimes times;
    if (span.length() > 0)
        times.elapsed = span.length();
    if (clock != recording.events().end())
        times.cpu = clockTime(clock->samples, isAllowed, span);
    else if (!recording.schedule().isEmpty())
        times.cpu = runningTime(recording.schedule(), isAllowed, span);
    return times;
}

}  // namespace ember
