// Recording data addresses, as `perf mem record` and `perf record -d` do.
#pragma once

#include "core/capture/host/perf_access.h"
#include "core/capture/plan/record_settings.h"

#include <linux/perf_event.h>

namespace ember {

// The events that sample loads and stores on this CPU; none if it has none.
QStringList loadAndStoreEvents(const PerfAccess& access);
// Empty if they can be recorded.
QString whyNoLoadsAndStores(const PerfAccess& access);
// An error if the settings ask for them, and they cannot be recorded.
std::optional<Diagnostic> checkLoadsAndStores(const Sampling& sampling, const PerfAccess& access);

// What samples say of their memory access: by the user's `-d` and `-W`, or because the question or an event is about
// it.
struct AccessFields {
    bool hasAddress = false;  // with the data source, and the mappings of data
    bool hasLatency = false;

    static AccessFields of(const RecordSettings& settings);

    QStringList perfOptions() const;
    void addTo(perf_event_attr& attr) const;  // unless its event has no access to tell of
};

}  // namespace ember
