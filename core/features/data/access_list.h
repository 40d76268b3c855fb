#pragma once

#include "core/accesses/data_place.h"
#include "core/query/profile.h"

namespace ember {

// One sample of a load, a store or a page fault.
struct Access {
    const SampleTable* samples = nullptr;
    std::uint32_t row = 0;
    EventId event{};

    ProcessAddress address() const { return samples->dataAddress[row]; }
    AccessSource source() const { return dataSourceAt(*samples, row); }
    ThreadId thread() const { return samples->thread[row]; }
    StackId stack() const { return samples->stack[row]; }
    LabelSetId labels() const { return samples->labelsAt(row); }
    Nanoseconds time() const { return samples->timeAt(row); }
    Weight weight() const { return samples->weight[row]; }
};

struct AccessCost {
    std::uint64_t samples = 0;
    Weight weight = 0;
    std::uint64_t latency = 0;  // the sum over the samples, in cycles
    std::uint64_t timed = 0;    // the samples that have one
    std::uint64_t loads = 0;
    std::uint64_t stores = 0;
    std::uint64_t locked = 0;
    std::uint64_t hitm = 0;
    std::uint64_t peer = 0;

    void add(Access access);
    std::uint64_t meanLatency() const { return timed == 0 ? 0 : (latency + (timed / 2)) / timed; }
    std::uint64_t fromOtherCores() const { return hitm + peer; }
    // Greater for what is listed first.
    auto rank() const { return std::tuple(latency, weight, samples); }
};

// The events that are looked at together; none if the recording has no data addresses. Loads, stores and breakpoints
// are separate events, yet sharing shows only in all of them. Any other event, such as page faults, stands alone.
std::vector<EventId> accessEventsOf(const Recording& recording, EventId current);

// The accesses of those events that pass a profile's filter. It must not outlive the recording.
struct AccessList {
    std::vector<EventId> events;
    std::vector<Access> accesses;
    AccessCost all;
    Table<LabelSetId, DataPlace> places;

    // Throws an Error if the recording has no data addresses.
    static AccessList of(const Profile& profile, const Progress& progress);

    const DataPlace& placeOf(Access access) const { return places[access.labels()]; }
};

}  // namespace ember
