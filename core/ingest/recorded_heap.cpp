#include "core/ingest/recorded_heap.h"

#include "core/heap/tick_events.h"
#include "core/model/validation.h"
#include "core/perfdata/own_records.h"

namespace ember {
namespace {

// The ids are consecutive, but a damaged file may lack some or have wild ones.
Table<HeapOwnerId, HeapOwner> heapOwnersIn(const SampleTable& samples) {
    Table<HeapOwnerId, HeapOwner> owners((2 * samples.size()) + 1024);
    for (std::size_t row = 0; row < samples.size(); ++row) {
        if (const Weight id = samples.weight[row] - 1; id < owners.size())
            owners[HeapOwnerId(id)] = {samples.stack[row], samples.thread[row]};
    }
    return owners;
}

}  // namespace

void replaceHeapOwners(Measurements& measurements, const Names& names, const HeapLog& log) {
    if (std::ranges::count(measurements.events, heapOwnerEvent, &Event::name) == 0)
        return;
    const std::uint64_t interval = log.interval.value_or(1);
    for (Event& event : std::exchange(measurements.events, {})) {
        if (event.name == heapOwnerEvent)
            addHeapEvents(measurements, names, heapOwnersIn(event.samples), log.ticks, interval > 1 ? interval : 0);
        else
            measurements.events.add(std::move(event));
    }
    checkTotals(measurements);
}

}  // namespace ember
