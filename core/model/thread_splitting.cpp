#include "core/model/thread_splitting.h"

#include <algorithm>

namespace ember {
namespace {

// The time between two splits of a thread.
struct Stretch {
    Nanoseconds until = 0;
    std::uint32_t program = 0;
    bool isUsed = false;
    ThreadId row{};
};

// Each thread's stretches, in time order. The last never ends.
using Stretches = Table<ThreadId, std::vector<Stretch>>;

auto& stretchAt(auto& stretches, Nanoseconds time) {
    return *std::ranges::upper_bound(stretches.begin(), stretches.end() - 1, time, {}, &Stretch::until);
}

void markUsed(const Measurements& measurements, Stretches& stretches, Nanoseconds lastSplit) {
    for (const Event& event : measurements.events) {
        const SampleTable& samples = event.samples;
        for (std::size_t row = 0; row < samples.time.size(); ++row) {
            if (samples.time[row] < lastSplit)
                stretchAt(stretches[samples.thread[row]], samples.time[row]).isUsed = true;
        }
    }
    for (const ThreadId thread : measurements.schedule.intervals.threads()) {
        for (const StateInterval& interval : measurements.schedule.intervals.of(thread)) {
            if (interval.state == ThreadState::Unknown || interval.start >= lastSplit || interval.length() == 0)
                continue;
            const Stretch* last = &stretchAt(stretches[thread], interval.end - 1);
            for (Stretch* stretch = &stretchAt(stretches[thread], interval.start); stretch <= last; ++stretch)
                stretch->isUsed = true;
        }
    }
}

// Adds a row for each stretch that is used, with the names that it had, and drops the other stretches.
void addRows(Thread whole, std::vector<Stretch>& stretches, Table<ThreadId, Thread>& rows) {
    const std::vector<EarlierName> names = std::exchange(whole.earlierNames, {});
    auto first = names.begin();
    for (Stretch& stretch : stretches) {
        const auto end = std::ranges::upper_bound(first, names.end(), stretch.until, {}, &EarlierName::until);
        Thread row = whole;
        row.program = stretch.program;
        row.earlierNames.assign(std::exchange(first, end), end);
        if (!stretch.isUsed)
            continue;
        if (&stretch != &stretches.back() && !row.earlierNames.empty()) {
            row.name = std::move(row.earlierNames.back().name);
            row.earlierNames.pop_back();
        }
        whole.previous = stretch.row = rows.add(std::move(row));
    }
    std::erase_if(stretches, [](const Stretch& stretch) { return !stretch.isUsed; });
}

void splitIntervals(Schedule& schedule, const Stretches& stretches) {
    IntervalTable<StateInterval> rows;
    for (const ThreadId thread : schedule.intervals.threads()) {
        rows.edit(stretches[thread].back().row);  // a schedule stays non-empty even without intervals
        for (StateInterval interval : std::exchange(schedule.intervals.edit(thread), {})) {
            const Nanoseconds woken = interval.state == ThreadState::Woken ? interval.start : interval.end;
            interval.waker.thread = stretchAt(stretches[interval.waker.thread], woken).row;
            const Stretch* stretch = &stretchAt(stretches[thread], interval.start);
            for (; stretch->until < interval.end; ++stretch) {
                rows.edit(stretch->row).push_back(interval);
                rows.edit(stretch->row).back().end = interval.start = stretch->until;
            }
            rows.edit(stretch->row).push_back(interval);
        }
    }
    schedule.intervals = std::move(rows);
}

}  // namespace

void splitThreads(Measurements& measurements, std::span<const ThreadSplit> splits) {
    if (splits.empty())
        return;
    Stretches stretches(measurements.threads.size());
    for (const ThreadSplit& split : splits)
        stretches[split.thread].push_back({split.time, split.program});
    for (const ThreadId thread : stretches.ids())
        stretches[thread].push_back({UINT64_MAX, measurements.threads[thread].program, true});
    markUsed(measurements, stretches, std::ranges::max(splits, {}, &ThreadSplit::time).time);

    Table<ThreadId, Thread> rows;
    for (const ThreadId id : stretches.ids()) {
        Thread& thread = measurements.threads[id];
        if (thread.previous)
            thread.previous = stretches[*thread.previous].back().row;
        addRows(std::move(thread), stretches[id], rows);
    }
    measurements.threads = std::move(rows);
    if (measurements.threads.size() == stretches.size())  // as after perf's own `exec` of the program
        return;
    for (Event& event : measurements.events) {
        SampleTable& samples = event.samples;
        for (std::size_t row = 0; row < samples.size(); ++row)
            samples.thread[row] = stretchAt(stretches[samples.thread[row]], samples.timeAt(row)).row;
    }
    splitIntervals(measurements.schedule, stretches);
}

}  // namespace ember
