#include "core/sched/wall_time.h"

#include "core/sched/schedule_builder.h"

namespace ember {
namespace {

// Gives a stack one more frame, which says in what state it was.
class StateFrames {
public:
    StateFrames(StackTable& stacks, const std::function<LocationId(Gap)>& locationOf)
        : m_stacks(stacks), m_locationOf(locationOf) {}

    StackId above(StackId stack, Gap gap) {
        const auto [entry, isNew] = m_added.try_emplace({raw(stack), raw(gap)});
        if (isNew)
            entry->second = m_stacks.add({stack, m_locationOf(gap)});
        return entry->second;
    }

    StackId of(const Spell& spell) {
        constexpr std::array gaps{Gap::Running, Gap::Preempted, Gap::Woken, Gap::Sleeping, Gap::Uninterruptible};
        return above(spell.isPlaceEstimated ? above(spell.stack, Gap::EstimatedPlace) : spell.stack,
                     gaps.at(raw(spell.state)));
    }

private:
    StackTable& m_stacks;
    const std::function<LocationId(Gap)>& m_locationOf;
    HashMap<std::pair<std::uint32_t, std::uint8_t>, StackId> m_added;
};

void addRow(SampleTable& table, ThreadId thread, const Spell& spell, StackId stack) {
    table.stack.push_back(stack);
    table.thread.push_back(thread);
    table.weight.push_back(spell.length());
    table.time.push_back(spell.start);
    table.cpu.push_back(spell.cpu);
}

// A sample stands for the time that its thread has run since the sample before, however many spells that took.
// The last also stands for the rest. Time that is far from any, as in a pause or in unsampled kernel code, has no
// stack.
class RunningTime {
public:
    RunningTime(const SampleTable& samples, std::span<const std::uint32_t> rows, Nanoseconds reach)
        : m_samples(samples), m_rows(rows), m_reach(reach) {}

    void add(const std::vector<Spell>& spells, ThreadId thread, SampleTable& wall, StackId unsampled) {
        for (const Spell& spell : spells) {
            if (spell.state != ThreadState::Running)
                continue;
            Spell piece = spell;
            for (; !m_rows.empty() && m_samples.time[m_rows.front()] <= spell.end; m_rows = m_rows.subspan(1)) {
                piece.end = std::max(m_samples.time[m_rows.front()], piece.start);
                m_waiting.push_back(piece);
                piece.start = piece.end;
                m_last = m_samples.stack[m_rows.front()];
                flush(thread, wall, unsampled);
            }
            piece.end = spell.end;
            m_waiting.push_back(piece);
        }
        flush(thread, wall, unsampled);
    }

private:
    void flush(ThreadId thread, SampleTable& wall, StackId unsampled) {
        Nanoseconds length = 0;
        for (const Spell& piece : m_waiting)
            length += piece.length();
        for (const Spell& piece : m_waiting) {
            if (piece.length() > 0)
                addRow(wall, thread, piece, m_last == StackId::Empty || length > m_reach ? unsampled : m_last);
        }
        m_waiting.clear();
    }

    const SampleTable& m_samples;
    std::span<const std::uint32_t> m_rows;
    Nanoseconds m_reach;
    std::vector<Spell> m_waiting;
    StackId m_last = StackId::Empty;
};

// Several times the usual pause between two samples of a thread that runs.
Nanoseconds reachOf(const SampleTable& samples, const Table<ThreadId, std::vector<std::uint32_t>>& rows) {
    constexpr Nanoseconds least = 10'000'000;
    std::vector<Nanoseconds> pauses{least};
    for (const std::vector<std::uint32_t>& own : rows) {
        for (std::size_t index = 1; index < own.size(); ++index)
            pauses.push_back(samples.time[own[index]] - samples.time[own[index - 1]]);
    }
    const auto brief = pauses.begin() + (std::ssize(pauses) / 4);
    std::ranges::nth_element(pauses, brief);
    return std::max(least, 8 * *brief);
}

Event derived(const char* name, SampleTable samples, const Event* like) {
    if (std::ranges::count(samples.cpu, unknownCpu) == std::ssize(samples.cpu))
        samples.cpu.clear();
    samples.lasts = !samples.time.empty();
    samples.sortByTime();
    return {.name = name,
            .unit = Unit::Time,
            .stackKind = like ? like->stackKind : StackKind::None,
            .stackCopySize = like ? like->stackCopySize : 0,
            .isDerived = true,
            .samples = std::move(samples)};
}

std::vector<Event> fromSchedule(const Measurements& measurements, StateFrames& frames) {
    const Event* cpuTime = cpuTimeEventOf(measurements.events);
    const SampleTable none;
    const SampleTable& samples = cpuTime && !cpuTime->samples.time.empty() ? cpuTime->samples : none;
    const Table<ThreadId, std::vector<std::uint32_t>> rows = rowsByThread(samples, measurements.threads.size());
    const Nanoseconds reach = reachOf(samples, rows);

    SampleTable offCpu;
    for (const ThreadId thread : measurements.threads.ids()) {
        for (const Spell& spell : measurements.schedule.spells[thread]) {
            if (isBlocked(spell.state) || isRunnable(spell.state))
                addRow(offCpu, thread, spell, frames.of(spell));
        }
    }
    SampleTable wall = offCpu;
    const StackId unsampled = frames.above(StackId::Empty, Gap::Running);
    for (const ThreadId thread : measurements.threads.ids())
        RunningTime(samples, rows[thread], reach).add(measurements.schedule.spells[thread], thread, wall, unsampled);

    const auto hasStacks = std::ranges::find_if(measurements.events, [](const Event& event) {
        return event.stackKind != StackKind::None && event.samples.size() > 0;
    });
    const Event* like = hasStacks == measurements.events.end() ? nullptr : &*hasStacks;
    std::vector<Event> events;
    events.push_back(derived(offCpuEventName, std::move(offCpu), like));
    events.push_back(derived(wallTimeEventName, std::move(wall), like));
    return events;
}

// `perf record --off-cpu` gives a total for each stack, and no times.
std::vector<Event> fromTotals(const Measurements& measurements, StateFrames& frames) {
    const auto totals = std::ranges::find_if(measurements.events,
                                             [](const Event& event) { return isEventNamed(event, "offcpu-time"); });
    if (totals == measurements.events.end())
        return {};
    SampleTable samples{.thread = totals->samples.thread, .weight = totals->samples.weight};
    for (const StackId stack : totals->samples.stack)
        samples.stack.push_back(frames.above(stack, Gap::Sleeping));
    std::vector<Event> events{derived(offCpuEventName, samples, &*totals)};
    if (const Event* cpuTime = cpuTimeEventOf(measurements.events); cpuTime && cpuTime->unit == Unit::Time) {
        std::ranges::copy(cpuTime->samples.stack, std::back_inserter(samples.stack));
        std::ranges::copy(cpuTime->samples.thread, std::back_inserter(samples.thread));
        std::ranges::copy(cpuTime->samples.weight, std::back_inserter(samples.weight));
        events.push_back(derived(wallTimeEventName, std::move(samples), &*totals));
    }
    return events;
}

}  // namespace

void addWallTime(Measurements& measurements, const std::function<LocationId(Gap)>& locationOf) {
    StateFrames frames(measurements.stacks, locationOf);
    for (Event& event :
         measurements.schedule.isEmpty() ? fromTotals(measurements, frames) : fromSchedule(measurements, frames)) {
        if (event.samples.size() > 0)
            measurements.events.add(std::move(event));
    }
}

}  // namespace ember
