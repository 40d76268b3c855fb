#pragma once

#include "core/base/progress.h"
#include "core/query/filter/allowed_threads.h"
#include "core/query/filter/call_tree.h"

namespace ember {

// The rows of one event's samples that pass a filter, in time order. It refers to the recording.
struct Selection {
    const SampleTable* samples = nullptr;
    std::vector<std::uint32_t> rows;
    // Where a range of time cuts samples that last, `samples` is this copy: the same rows, cut to the range.
    std::shared_ptr<const SampleTable> cut;
};

// `tree` must be `treeFor` a filter with the same stack steps. No sample passes a step for which it lacks a time or a
// CPU. Throws Cancelled.
Selection selectSamples(const Recording& recording, const Filter& filter, const CallTree& tree,
                        const Progress& progress = {});

// A filter's range of time on the samples' clock. An instant at `last` counts; stretches are cut there.
TimeSpan spanOf(const Recording& recording, const Filter& filter);

// What a sample adds to a cost: its weight, or just 1.
enum class Measure : std::uint8_t { Period, Samples };

inline Weight measureOf(const SampleTable& samples, std::size_t row, Measure measure) {
    return measure == Measure::Period ? samples.weight[row] : samples.countAt(row);
}

}  // namespace ember
