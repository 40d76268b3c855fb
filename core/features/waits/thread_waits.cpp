#include "core/features/waits/thread_waits.h"

#include "core/query/filter/selection.h"

#include <numeric>

namespace ember {
namespace {

using enum ThreadState;

// Calls `visit` for each time range in which a thread passes the filter, with the intervals that overlap it.
template <class Visit>
void forEachThread(const Recording& recording, const Filter& filter, Visit visit) {
    const TimeSpan whole = spanOf(recording, filter);
    const AllowedThreads allowed(recording, filter);
    for (const ThreadId thread : recording.schedule().intervals.threads()) {
        for (const TimeSpan range : allowed.within(thread, whole)) {
            if (const std::span<const StateInterval> intervals = recording.schedule().intervals.within(thread, range);
                !intervals.empty())
                visit(thread, intervals, range);
        }
    }
}

Nanoseconds lengthWithin(const StateInterval& interval, TimeSpan range) {
    return std::min(interval.end, range.last) - std::max(interval.start, range.first);
}

void countSwitch(ThreadWaits& waits, const StateInterval& before, const StateInterval& interval) {
    if (before.state == Running && interval.state != Unknown && interval.state != Running)
        ++(interval.state == Preempted ? waits.involuntarySwitches : waits.voluntarySwitches);
    if (interval.state == Running && before.state != Unknown && before.cpu != unknownCpu &&
        interval.cpu != unknownCpu && interval.cpu != before.cpu)
        ++waits.migrations;
}

void addUp(ThreadWaits& waits, std::vector<Nanoseconds>& latencies, const Recording& recording,
           std::span<const StateInterval> intervals, TimeSpan range) {
    for (const StateInterval& interval : intervals) {
        waits.inState.at(raw(interval.state)) += lengthWithin(interval, range);
        if (interval.start < range.first)
            continue;
        const IntervalId id = recording.schedule().intervals.idOf(waits.thread, interval);
        if (id.index > 0)
            countSwitch(waits, *std::prev(&interval), interval);
        if (!isRunnable(interval.state))
            continue;
        latencies.push_back(interval.length());
        waits.wakeups += interval.state == Woken ? 1 : 0;
        if (!waits.worstLatency || interval.length() > intervalOf(recording, *waits.worstLatency).length())
            waits.worstLatency = id;
    }
}

std::vector<ThreadWaits> fromTotals(const Recording& recording, const Filter& filter) {
    if (filter.find<TimeRange>())  // totals have no timestamps
        return {};
    const AllowedThreads allowed(recording, filter);
    std::map<ThreadId, std::array<Nanoseconds, 2>> sums;  // off-CPU time and wall time
    for (const std::optional<EventId> event : {recording.offCpuEvent(), recording.wallTimeEvent()}) {
        const SampleTable* samples = event ? &recording.events()[*event].samples : nullptr;
        for (std::size_t row = 0; samples && row < samples->size(); ++row) {
            if (allowed.at(samples->thread[row], samples->timeAt(row)))
                sums[samples->thread[row]].at(event == recording.offCpuEvent() ? 0 : 1) += samples->weight[row];
        }
    }
    std::vector<ThreadWaits> all;
    for (const auto& [thread, sum] : sums) {
        all.push_back({thread});
        all.back().inState.at(raw(Sleeping)) = sum[0];
        all.back().inState.at(raw(Running)) = std::max(sum[0], sum[1]) - sum[0];
    }
    return all;
}

}  // namespace

Nanoseconds ThreadWaits::lifetime() const {
    return std::reduce(inState.begin(), inState.end());
}

std::vector<ThreadWaits> waitsByThread(const Recording& recording, const Filter& filter) {
    std::vector<ThreadWaits> all =
        recording.schedule().isEmpty() ? fromTotals(recording, filter) : std::vector<ThreadWaits>();
    std::vector<Nanoseconds> latencies;
    const auto finishThread = [&] {
        if (!latencies.empty())
            all.back().latencies = Durations::of(std::exchange(latencies, {}));
    };
    forEachThread(recording, filter, [&](ThreadId thread, std::span<const StateInterval> intervals, TimeSpan range) {
        if (all.empty() || all.back().thread != thread) {
            finishThread();
            all.push_back({thread});
        }
        addUp(all.back(), latencies, recording, intervals, range);
    });
    finishThread();
    std::ranges::stable_sort(all, std::greater(), [](const ThreadWaits& waits) { return waits.in(Running); });
    return all;
}

Durations latenciesOfAll(const Recording& recording, const Filter& filter) {
    std::vector<Nanoseconds> latencies;
    forEachThread(recording, filter, [&](ThreadId, std::span<const StateInterval> intervals, TimeSpan range) {
        for (const StateInterval& interval : intervals) {
            if (isRunnable(interval.state) && interval.start >= range.first)
                latencies.push_back(interval.length());
        }
    });
    return Durations::of(std::move(latencies));
}

std::optional<Concurrency> concurrencyOf(const Recording& recording, const Filter& filter) {
    Concurrency concurrency;
    const auto length = double(std::max<Nanoseconds>(spanOf(recording, filter).length(), 1));
    const Table<ThreadId, ThreadId> firstRows = firstRowsOf(recording.threads());
    Table<ThreadId, std::uint8_t> isCounted(firstRows.size());
    forEachThread(recording, filter, [&](ThreadId thread, std::span<const StateInterval> intervals, TimeSpan range) {
        concurrency.threads += std::exchange(isCounted[firstRows[thread]], 1) == 0 ? 1 : 0;
        for (const StateInterval& interval : intervals)
            concurrency.running += interval.state == Running ? double(lengthWithin(interval, range)) / length : 0;
    });
    return recording.schedule().isEmpty() ? std::nullopt : std::optional(concurrency);
}

ByThread withoutIdleThreads(const Recording& recording) {
    std::map<Pid, bool> isIdle;  // several threads may have had one tid
    for (const ThreadWaits& waits : waitsByThread(recording, {})) {
        isIdle.try_emplace(recording.threads()[waits.thread].tid, true).first->second &=
            waits.in(Running) < waits.lifetime() / 1000;
    }
    ByThread step{.excludes = true};
    for (const auto& [tid, idles] : isIdle) {
        if (idles)
            step.ids.push_back(tid);
    }
    return step;
}

TimeRange rangeOfInterval(const Recording& recording, const StateInterval& interval) {
    const Nanoseconds origin = recording.timeSpan()->first;
    return {interval.start - origin, interval.end - origin - 1};
}

}  // namespace ember
