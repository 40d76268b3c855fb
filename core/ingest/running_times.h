#pragma once

#include "core/perfdata/metadata.h"
#include "core/perfdata/sample.h"

namespace ember {

// Each event's time_running and time_enabled, from `perf record --running-time` or `--stat`.
class RunningTimes {
public:
    // In time order for each counter.
    void add(EventId event, const EventAttr& attr, const CounterValue& counter, std::uint32_t thread);
    // Takes a Read record, which has an exiting thread's totals, and ignores any other.
    void read(const Record& record, const Metadata& metadata);

    // 0 if unknown. In a system-wide recording it can include a factor that all events share.
    double shareOf(EventId event) const;

private:
    struct Latest {
        Nanoseconds enabled = 0;
        Nanoseconds running = 0;
        std::optional<std::uint32_t> thread;  // nothing once it was read in several threads
    };

    // By the counter's id and, for an inherited counter, the thread.
    std::map<EventId, std::map<std::pair<std::uint64_t, std::uint32_t>, Latest>> m_counters;
};

}  // namespace ember
