#include "core/query/filter/default_event.h"

#include "core/heap/heap_event.h"
#include "core/model/core_types.h"

namespace ember {
namespace {

bool wasAsked(const Recording& recording, std::string_view question) {
    const std::array<std::string_view, 2> option{"--question", question};
    return !std::ranges::search(recording.origin().options(), option).empty();
}

}  // namespace

EventId defaultEvent(const Recording& recording) {
    if (const std::optional<EventId> heap = heapAllocated.in(recording);
        heap && wasAsked(recording, "memory") &&
        (recording.events()[*heap].samples.size() > 0 || hasOwnHeapProfile(recording)))
        return *heap;
    for (const EventId event : recording.events().ids()) {
        // Without samples or waits, wall time would only hide that there is nothing to see.
        const bool isWorthShowing = event != recording.wallTimeEvent() || recording.offCpuEvent();
        if (recording.events()[event].samples.size() > 0 && isWorthShowing)
            return acrossCores(recording, event);
    }
    return acrossCores(recording, EventId{});
}

EventId defaultEventForWaits(const Recording& recording) {
    return recording.offCpuEvent().value_or(defaultEvent(recording));
}

bool wasRecordedForWaits(const Recording& recording) {
    return wasAsked(recording, "waiting") && !recording.schedule().isEmpty();
}

EventId eventNamedOrDefault(const Recording& recording, std::string_view name) {
    for (const EventId event : recording.events().ids()) {
        if (!name.empty() && recording.events()[event].name == name)
            return event;
    }
    return defaultEvent(recording);
}

}  // namespace ember
