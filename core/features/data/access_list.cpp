#include "core/features/data/access_list.h"

#include "core/base/tr.h"

namespace ember {

void AccessCost::add(Access access) {
    const AccessSource source = access.source();
    const std::uint32_t cycles = latencyAt(*access.samples, access.row);
    ++samples;
    weight += access.weight();
    latency += cycles;
    timed += cycles > 0 ? 1 : 0;
    loads += source.is(AccessSource::Load) ? 1 : 0;
    stores += source.is(AccessSource::Store) ? 1 : 0;
    locked += source.isLocked() ? 1 : 0;
    hitm += source.isHitm() ? 1 : 0;
    peer += source.isFromPeer() ? 1 : 0;
}

std::vector<EventId> accessEventsOf(const Recording& recording, EventId current) {
    const Table<EventId, Event>& events = recording.events();
    const auto hasAddresses = [&](EventId id) { return !events[id].samples.dataAddress.empty(); };
    const auto hasSources = [&](EventId id) { return !events[id].samples.dataSource.empty(); };
    std::vector<EventId> candidates;
    std::ranges::copy_if(events.ids(), std::back_inserter(candidates), hasAddresses);
    if (candidates.empty())
        return {};
    const EventId chosen = hasAddresses(current) ? current : candidates.front();
    std::erase_if(candidates, [&](EventId id) { return !hasSources(id) || events[id].isDerived; });
    return hasSources(chosen) && !candidates.empty() ? candidates : std::vector{chosen};
}

AccessList AccessList::of(const Profile& profile, const Progress& progress) {
    const Recording& recording = profile.recording();
    AccessList list{accessEventsOf(recording, profile.filter().event)};
    if (list.events.empty())
        throw Error(Tr::tr("The recording has no data addresses. Record with “--question data-accesses”, “--question "
                           "page-faults” or “-e mem:ADDRESS”, or add “-d” to an event such as page-faults."));
    for (const EventId event : list.events) {
        const SampleTable& samples = recording.events()[event].samples;
        for (const std::uint32_t row : profile.selectionOf(event, progress).rows) {
            if (isDataAccess(samples, row))
                list.all.add(list.accesses.emplace_back(Access{&samples, row, event}));
        }
    }
    for (const LabelSetId set : recording.labels().sets.ids())
        list.places.add(DataPlace::of(recording.labels(), set));
    return list;
}

}  // namespace ember
