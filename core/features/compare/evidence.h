// What samples say about a cost, and how sure that is.
#pragma once

#include "core/model/recording.h"

namespace ember {

// Some samples, as far as the test of significance needs to know them.
struct Evidence {
    Weight weight = 0;
    Weight measured = 0;  // the part that was read off a clock or a field, and so has no noise of sampling
    double squares = 0;   // of the weight of each sample in the rest

    Evidence& operator+=(const Evidence& other) {
        weight += other.weight;
        measured += other.measured;
        squares += other.squares;
        return *this;
    }
};

// Tells which rows of an event were measured, and how many samples stand behind the others.
class EvidenceReader {
public:
    // A `period` over 1 is the weight of a sample, where the counts are not to be believed.
    EvidenceReader(const Recording& recording, EventId event, Weight period);

    // `samples` are the event's, perhaps cut to a range of time. The row must weigh something.
    Evidence of(const SampleTable& samples, std::size_t row) const;

private:
    enum class Way : std::uint8_t { Sampled, Running, Measured };

    Way wayOf(StackId stack) const;
    void readStates(EventId event);

    Recording m_recording;
    Weight m_period;
    Way m_way = Way::Sampled;
    Table<LocationId, Way> m_wayOfLeaf;  // only for off-CPU time and wall time
    double m_runPerSample = 0;
};

}  // namespace ember
