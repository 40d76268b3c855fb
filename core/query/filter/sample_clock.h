#pragma once

#include "core/query/filter/filter.h"

#include <algorithm>

namespace ember {

inline bool hasTimes(const Event& event) {
    return !event.samples.time.empty();
}

// A schedule is worth a timeline even where the event has no samples.
inline bool hasTimeline(const Recording& recording, const Event& event) {
    return hasTimes(event) || (event.samples.size() == 0 && !recording.schedule().isEmpty());
}

// The time range that each sample of an event covers, relative as in a TimeRange. A weight in nanoseconds gives its
// length. Otherwise the length is the median gap between a thread's samples, up to 10 ms. It must not outlive the
// recording, whose event must have times, or no samples.
class SampleClock {
public:
    SampleClock(const Recording& recording, EventId event);

    // The same clock over a selection's clipped samples, which must outlive it.
    SampleClock over(const SampleTable& cut) const;

    const SampleTable& samples() const { return *m_samples; }
    bool weighsTime() const { return m_weighsTime; }

    Nanoseconds startOf(std::uint32_t row) const { return samples().time[row] - m_origin; }
    Nanoseconds durationOf(std::uint32_t row) const {
        return weighsTime() ? std::clamp<Nanoseconds>(samples().weight[row], 1, m_longest) : m_longest;
    }
    Nanoseconds longestDuration() const { return m_longest; }
    TimeRange whole() const { return m_whole; }  // the recording, with room for the last sample

    // Those of `rows`, which are in time order, that start within `range`.
    std::span<const std::uint32_t> within(std::span<const std::uint32_t> rows, TimeRange range) const;

private:
    const SampleTable* m_samples;
    bool m_weighsTime;
    Nanoseconds m_origin = 0;
    Nanoseconds m_longest = 0;
    TimeRange m_whole;
};

}  // namespace ember
