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
    for (const ThreadId thread : recording.schedule().spells.threads()) {
        for (const TimeSpan range : allowed.within(thread, whole)) {
            if (const std::span<const Spell> spells = recording.schedule().spells.within(thread, range);
                !spells.empty())
                visit(thread, spells, range);
        }
    }
}

Nanoseconds lengthWithin(const Spell& spell, TimeSpan range) {
    return std::min(spell.end, range.last) - std::max(spell.start, range.first);
}

void countSwitch(ThreadWaits& waits, const Spell& before, const Spell& spell) {
    if (before.state == Running && spell.state != Unknown && spell.state != Running)
        ++(spell.state == Preempted ? waits.forcedSwitches : waits.voluntarySwitches);
    if (spell.state == Running && before.state != Unknown && before.cpu != unknownCpu && spell.cpu != unknownCpu &&
        spell.cpu != before.cpu)
        ++waits.migrations;
}

void addUp(ThreadWaits& waits, std::vector<Nanoseconds>& delays, const Recording& recording,
           std::span<const Spell> spells, TimeSpan range) {
    for (const Spell& spell : spells) {
        waits.inState.at(raw(spell.state)) += lengthWithin(spell, range);
        if (spell.start < range.first)
            continue;
        const SpellId id = recording.schedule().spells.idOf(waits.thread, spell);
        if (id.index > 0)
            countSwitch(waits, *std::prev(&spell), spell);
        if (!isRunnable(spell.state))
            continue;
        delays.push_back(spell.length());
        waits.wakeups += spell.state == Woken ? 1 : 0;
        if (!waits.worstDelay || spell.length() > spellOf(recording, *waits.worstDelay).length())
            waits.worstDelay = id;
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
    std::vector<Nanoseconds> delays;
    const auto finishThread = [&] {
        if (!delays.empty())
            all.back().delays = Durations::of(std::exchange(delays, {}));
    };
    forEachThread(recording, filter, [&](ThreadId thread, std::span<const Spell> spells, TimeSpan range) {
        if (all.empty() || all.back().thread != thread) {
            finishThread();
            all.push_back({thread});
        }
        addUp(all.back(), delays, recording, spells, range);
    });
    finishThread();
    std::ranges::stable_sort(all, std::greater(), [](const ThreadWaits& waits) { return waits.in(Running); });
    return all;
}

Durations delaysOfAll(const Recording& recording, const Filter& filter) {
    std::vector<Nanoseconds> delays;
    forEachThread(recording, filter, [&](ThreadId, std::span<const Spell> spells, TimeSpan range) {
        for (const Spell& spell : spells) {
            if (isRunnable(spell.state) && spell.start >= range.first)
                delays.push_back(spell.length());
        }
    });
    return Durations::of(std::move(delays));
}

std::optional<Concurrency> concurrencyOf(const Recording& recording, const Filter& filter) {
    Concurrency concurrency;
    const auto length = double(std::max<Nanoseconds>(spanOf(recording, filter).length(), 1));
    const Table<ThreadId, ThreadId> firstRows = firstRowsOf(recording.threads());
    Table<ThreadId, std::uint8_t> isCounted(firstRows.size());
    forEachThread(recording, filter, [&](ThreadId thread, std::span<const Spell> spells, TimeSpan range) {
        concurrency.threads += std::exchange(isCounted[firstRows[thread]], 1) == 0 ? 1 : 0;
        for (const Spell& spell : spells)
            concurrency.running += spell.state == Running ? double(lengthWithin(spell, range)) / length : 0;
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

TimeRange rangeOfSpell(const Recording& recording, const Spell& spell) {
    const Nanoseconds origin = recording.timeSpan()->first;
    return {spell.start - origin, spell.end - origin - 1};
}

}  // namespace ember
