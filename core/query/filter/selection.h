#pragma once

#include "core/base/progress.h"
#include "core/query/filter/allowed_threads.h"
#include "core/query/filter/call_tree.h"

namespace ember {

// The rows of one event's samples that pass a filter, in time order. It must not outlive the recording.
struct Selection {
    const SampleTable* samples = nullptr;
    std::vector<std::uint32_t> rows;
    // What `samples` points to if the filter changes the rows themselves. Samples that have a duration are the same
    // rows, clipped to the time range. Those of heap_snapshot.h have nothing to do with the event's own.
    std::shared_ptr<const SampleTable> cut;
};

// `tree` must be `treeFor` the same stack steps. A sample without a time or CPU fails steps on those. Throws Cancelled.
Selection selectSamples(const Recording& recording, const Filter& filter, const CallTree& tree,
                        const Progress& progress = {});

// A filter's time range on the samples' clock. A sample at `last` is included; durations are clipped there.
TimeSpan spanOf(const Recording& recording, const Filter& filter);

// Whether each set passes the filter's steps on labels; empty if there are none.
Table<LabelSetId, std::uint8_t> allowedLabelSets(const Labels& labels, const Filter& filter);

// What a sample adds to a cost: its weight, or just 1.
enum class Measure : std::uint8_t { Period, Samples };

inline Weight measureOf(const SampleTable& samples, std::size_t row, Measure measure) {
    return measure == Measure::Period ? samples.weight[row] : samples.countAt(row);
}

}  // namespace ember
