#include "core/features/timeline/tracks.h"

#include "core/features/timeline/state_band.h"
#include "core/query/grouping.h"

#include "core/base/tr.h"
#include "core/model/cpu_time.h"
#include "core/query/filter/time_labels.h"
#include <algorithm>
#include <map>
#include <numeric>

namespace ember {
namespace {

void add(Track& track, const SampleTable& samples, std::uint32_t row) {
    track.rows.push_back(row);
    track.weight += samples.weight[row];
}

Track trackOfAll(const SampleTable& samples) {
    Track all{.weight = samples.totalWeight(), .rows = std::vector<std::uint32_t>(samples.size())};
    std::iota(all.rows.begin(), all.rows.end(), 0);
    return all;
}

Weight workOf(const Recording& recording, const SampleTable& samples, const Track& thread) {
    return samples.hasDuration ? runningTimeOf(recording.schedule().intervals.of(thread.thread)) : thread.weight;
}

struct Family {
    Track process{.kind = TrackKind::Process};
    std::vector<Track> threads;
};

// The processes that have samples or intervals, by pid.
std::vector<Family> familiesOf(const Recording& recording, const SampleTable& samples) {
    Table<ThreadId, Track> threads(recording.threads().size(), {.kind = TrackKind::Thread});
    std::map<ProcessKey, Family> byPid;
    for (const auto& [process, thread] : mainThreads(recording.threads())) {
        byPid[process].process.id = recording.threads()[thread].pid;
        byPid[process].process.thread = thread;
    }
    Table<ThreadId, Family*> familyOf;
    for (const Thread& thread : recording.threads())
        familyOf.add(&byPid[thread.process()]);
    for (std::uint32_t row = 0; row < samples.size(); ++row) {
        add(threads[samples.thread[row]], samples, row);
        add(familyOf[samples.thread[row]]->process, samples, row);
    }
    for (const ThreadId id : threads.ids()) {
        const Thread& thread = recording.threads()[id];
        Family& family = *familyOf[id];
        threads[id].id = thread.tid;
        threads[id].thread = id;
        threads[id].work = workOf(recording, samples, threads[id]);
        family.process.work += threads[id].work;
        if (!threads[id].rows.empty() || !recording.schedule().intervals.of(id).empty())
            family.threads.push_back(std::move(threads[id]));
    }
    std::vector<Family> families;
    for (auto& [pid, family] : byPid) {
        if (!family.threads.empty())
            families.push_back(std::move(family));
    }
    return families;
}

FilterStep stepFor(const Track& track, bool excludes) {
    if (track.kind == TrackKind::Processor)
        return ByCpu{{Cpu(track.id)}, excludes};
    if (track.kind == TrackKind::Process)
        return ByProcess{{track.id}, excludes};
    return ByThread{{track.id}, excludes};
}

template <class Step, class Id>
void letThrough(Filter& filter, Id id) {
    for (FilterStep& any : filter.steps) {
        if (auto* step = std::get_if<Step>(&any); step && step->excludes)
            std::erase(step->ids, id);
        else if (step && std::ranges::count(step->ids, id) == 0)
            step->ids.push_back(id);
    }
    std::erase_if(filter.steps, [](const FilterStep& any) {
        const auto* step = std::get_if<Step>(&any);
        return step && step->ids.empty();
    });
}

// Removes the steps that choose among tracks of this kind.
Filter withoutPeers(const Filter& filter, const Track& track) {
    if (track.kind == TrackKind::Processor)
        return filter.without<ByCpu>();
    const Filter everyThread = filter.without<ByProcess>().without<ByThread>().without<ByThreadName>();
    return track.kind == TrackKind::All ? everyThread.without<ByCpu>() : everyThread;
}

Filter including(Filter filter, const Track& track, const Recording& recording) {
    if (track.kind == TrackKind::All)
        return withoutPeers(filter, track);
    if (track.kind == TrackKind::Processor) {
        letThrough<ByCpu>(filter, Cpu(track.id));
        return filter;
    }
    const Pid pid = recording.threads()[track.thread].pid;
    letThrough<ByProcess>(filter, pid);
    for (const Thread& thread : recording.threads()) {
        if (thread.pid == pid && (track.kind == TrackKind::Process || thread.tid == track.id))
            letThrough<ByThread>(filter, thread.tid);
    }
    return filter;
}

}  // namespace

std::vector<Track> tracksByThread(const Recording& recording, EventId event) {
    const SampleTable& samples = recording.events()[event].samples;
    std::vector<Family> families = familiesOf(recording, samples);
    std::ranges::stable_sort(families, std::greater(), [](const Family& family) { return family.process.work; });

    std::vector<Track> tracks;
    if (families.size() != 1)
        tracks.push_back(trackOfAll(samples));
    for (auto& [process, threads] : families) {
        const bool hasSeveral = threads.size() > 1;
        if (hasSeveral)
            tracks.push_back(std::move(process));
        std::ranges::stable_sort(threads, std::greater(), &Track::work);
        for (Track& thread : threads) {
            thread.isNested = hasSeveral;
            tracks.push_back(std::move(thread));
        }
    }
    return tracks;
}

std::vector<Track> tracksByCpu(const Recording& recording, EventId event) {
    const SampleTable& samples = recording.events()[event].samples;
    std::map<Cpu, Track> cpus;
    for (std::uint32_t row = 0; row < samples.size(); ++row)
        add(cpus[samples.cpu[row]], samples, row);

    std::vector<Track> tracks;
    if (cpus.size() != 1)
        tracks.push_back(trackOfAll(samples));
    for (auto& [cpu, track] : cpus)
        tracks.push_back(
            {.kind = TrackKind::Processor, .id = cpu, .weight = track.weight, .rows = std::move(track.rows)});
    return tracks;
}

std::vector<std::size_t> busiestWithin(std::span<const Track> tracks, const SampleClock& clock, TimeRange range) {
    std::vector<std::ptrdiff_t> counts;
    std::vector<std::size_t> heads;  // each track's process, or itself
    for (const Track& track : tracks) {
        counts.push_back(std::ssize(clock.within(track.rows, range)));
        heads.push_back(track.isNested ? heads.back() : heads.size());
    }
    std::vector<std::size_t> order(tracks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        return std::tuple(-counts[heads[index]], heads[index], -counts[index], index);
    });
    return order;
}

Filter showingAlone(const Filter& filter, const Track& track) {
    const Filter open = withoutPeers(filter, track);
    return track.kind == TrackKind::All ? open : open.with(stepFor(track, false));
}

Filter withSoloToggled(const Filter& filter, const Track& track) {
    const Filter alone = showingAlone(filter, track);
    return std::ranges::is_permutation(alone.steps, filter.steps) ? withoutPeers(filter, track) : alone;
}

bool isExcluded(const Filter& filter, const Track& track, const Recording& recording) {
    return including(filter, track, recording) != filter;
}

Filter withExclusionToggled(const Filter& filter, const Track& track, const Recording& recording) {
    const Filter included = including(filter, track, recording);
    return included != filter || track.kind == TrackKind::All ? included : filter.with(stepFor(track, true));
}

QString trackName(const Recording& recording, const Track& track) {
    switch (track.kind) {
    case TrackKind::All:
        return Tr::tr("All samples");
    case TrackKind::Processor:
        return track.id == Pid{unknownCpu} ? Tr::tr("Unknown CPU") : Tr::tr("CPU %1").arg(track.id);
    default:
        return threadName(recording.threads()[track.thread]);
    }
}

}  // namespace ember
