#include "core/features/compare/run_times.h"

#include "core/features/compare/event_matching.h"
#include "core/features/compare/repeated_runs.h"
#include "core/features/overview/findings.h"
#include "core/features/waits/thread_waits.h"
#include "core/statistics/estimate.h"

namespace ember {
namespace {

Nanoseconds clockTime(const Recording& recording, const SampleTable& samples, const AllowedThreads& allowed,
                      TimeSpan span) {
    Nanoseconds sum = 0;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const ThreadId thread = samples.thread[row];
        const Nanoseconds time = samples.timeAt(row);
        const bool isWithin = samples.time.empty() || (time >= span.first && time <= span.last);
        if (isWithin && allowed.at(thread, time) && !isIdleTask(recording.threads()[thread]))
            sum += samples.weight[row];
    }
    return sum;
}

Nanoseconds runningTime(const Recording& recording, const Filter& filter) {
    Nanoseconds sum = 0;
    for (const ThreadWaits& waits : waitsByThread(recording, filter))
        sum += waits.in(ThreadState::Running);
    return sum;
}

}  // namespace

RunTimes runTimesOf(const Recording& recording, const Filter& filter) {
    const TimeSpan span = spanOf(recording, filter);
    const auto clock = std::ranges::find_if(recording.events(), [](const Event& event) {
        return event.unit == Unit::Time && eventKeyOf(event).name == "cpu-clock";
    });
    RunTimes times;
    if (span.length() > 0)
        times.elapsed = span.length();
    if (clock != recording.events().end())
        times.cpu = clockTime(recording, clock->samples, AllowedThreads(recording, filter), span);
    else if (!recording.schedule().isEmpty())
        times.cpu = runningTime(recording, filter);
    const RunList runs(recording, filter);
    if (const std::vector<double> elapsed = runs.elapsedTimes(); !elapsed.empty() && !filter.find<TimeRange>())
        times.elapsed = Nanoseconds(Mean::of(elapsed).value);
    if (times.cpu)
        *times.cpu /= runs.count();
    return times;
}

}  // namespace ember
