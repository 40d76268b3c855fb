// Encodes events for our own recorder, as far as the kernel itself describes them.
#pragma once

#include "core/features/events/event_spec.h"
#include "core/features/events/machine.h"
#include "core/rings/ring_request.h"

namespace ember {

struct EventDefaults {
    perf_event_attr attr{};           // its fields and exclusions, for every event
    int frequency = 0;                // for all but tracepoints; 0 with a period
    bool samplesTracepoints = false;  // they get the frequency too, instead of a record for each hit
    std::optional<std::uint64_t> period;
};

// Such an event writes to a buffer of its own, which only a file that perf writes can hold.
bool isHardwareTrace(const QString& event);

// One event for each spec, or on a hybrid CPU for each kind of core. Nothing if one of them needs perf, which has the
// vendors' lists of names and further terms.
std::optional<std::vector<RingEvent>> ringEventsOf(std::span<const EventSpec> specs, const EventDefaults& defaults,
                                                   const QMap<QString, Pmu>& pmus);

}  // namespace ember
