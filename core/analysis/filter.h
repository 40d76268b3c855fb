#pragma once

#include "core/model/recording.h"

#include <vector>

namespace ember {

// Says which samples count. An empty list allows everything.
struct Filter {
    EventId event{};
    std::vector<Pid> pids;
    std::vector<Pid> tids;

    bool operator==(const Filter&) const = default;
};

// The rows of one event's samples that pass a filter, in time order. It refers to the recording.
struct Selection {
    const SampleTable* samples = nullptr;
    std::vector<std::uint32_t> rows;
};

Selection selectSamples(const Recording& recording, const Filter& filter);

// What a sample adds to a cost: its weight, or just 1.
enum class Measure : std::uint8_t { Period, Samples };

inline Weight measureOf(const SampleTable& samples, std::size_t row, Measure measure) {
    return measure == Measure::Period ? samples.weight[row] : samples.countAt(row);
}

}  // namespace ember
