#pragma once

#include "core/perfdata/metadata.h"
#include "core/perfdata/sample.h"

namespace ember {

// How long each event had a counter, from the readings of `perf record --running-time` or `--stat`.
class RunningTimes {
public:
    // In time order for each counter.
    void add(EventId event, const EventAttr& attr, const CounterValue& counter, std::uint32_t thread);
    // Takes a Read record, with which a thread that ends gives its totals, and ignores any other.
    void read(const Record& record, const Metadata& metadata);

    // 0 if it is not known. For whole CPUs it can have a factor that all events share.
    double shareOf(EventId event) const;

private:
    struct Latest {
        Nanoseconds enabled = 0;
        Nanoseconds running = 0;
        std::optional<std::uint32_t> thread;  // nothing once it was read in several
    };

    // By the counter's id, and for one that threads inherit, the thread.
    std::map<EventId, std::map<std::pair<std::uint64_t, std::uint32_t>, Latest>> m_counters;
};

}  // namespace ember
