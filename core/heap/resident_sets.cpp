#include "core/heap/resident_sets.h"

#include <map>
#include <set>

namespace ember {
namespace {

std::vector<ResidentSet> livingAfter(std::span<const ResidentSet> sets, Nanoseconds time) {
    std::map<Pid, std::uint64_t> latest;
    for (const ResidentSet& set : sets)
        latest[set.pid] = set.bytes;
    std::vector<ResidentSet> living;
    for (const auto& [pid, bytes] : latest) {
        if (bytes > 0)
            living.push_back({time, pid, bytes});
    }
    return living;
}

}  // namespace

void startResidentSetsAt(std::vector<ResidentSet>& sets, Nanoseconds time) {
    const auto later = std::ranges::find_if(sets, [&](const ResidentSet& set) { return set.time > time; });
    std::vector<ResidentSet> kept = livingAfter({sets.begin(), later}, time);
    kept.insert(kept.end(), later, sets.end());
    sets = std::move(kept);
}

void endResidentSetsAt(std::vector<ResidentSet>& sets, Nanoseconds time) {
    for (ResidentSet& set : sets)
        set.time = std::min(set.time, time);
    for (const ResidentSet& set : livingAfter(sets, time))
        sets.push_back({time, set.pid, 0});
}

void addResidentSets(Measurements& measurements, std::vector<ResidentSet> sets) {
    if (sets.empty())
        return;
    std::set<Pid> recorded;
    for (const Thread& thread : measurements.threads)
        recorded.insert(thread.pid);
    std::erase_if(sets, [&](const ResidentSet& set) { return !recorded.contains(set.pid); });
    std::ranges::stable_sort(sets, {}, &ResidentSet::time);
    if (const std::optional<TimeSpan> span = spanOfSamples(measurements.events))
        startResidentSetsAt(sets, span->first);
    measurements.origin.residentSets = std::move(sets);
}

}  // namespace ember
