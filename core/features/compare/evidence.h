// The statistics of a cost's samples, for judging its noise.
#pragma once

#include "core/model/recording.h"

namespace ember {

// The sums over some samples that the significance test needs.
struct Evidence {
    Weight weight = 0;
    Weight measured = 0;  // the part read from a clock or a field, which has no sampling noise
    double squares = 0;   // the sum of the other samples' squared weights

    Evidence& operator+=(const Evidence& other) {
        weight += other.weight;
        measured += other.measured;
        squares += other.squares;
        return *this;
    }
};

// Tells an event's measured rows from its sampled ones, and counts the samples behind the latter.
class EvidenceReader {
public:
    // A `period` above 1 is the weight of one sample, and overrides the event's sample counts.
    EvidenceReader(const Recording& recording, EventId event, Weight period);

    // `samples` are the event's, perhaps clipped to a time range. The row's weight must not be 0.
    Evidence of(const SampleTable& samples, std::size_t row) const;

private:
    enum class Method : std::uint8_t { Sampled, Running, Measured };

    Method methodOf(StackId stack) const;
    void readStates(EventId event);

    Recording m_recording;
    Weight m_period;
    Method m_method = Method::Sampled;
    Table<LocationId, Method> m_methodOfLeaf;  // only for off-CPU time and wall time
    double m_runPerSample = 0;
};

}  // namespace ember
