// The timeline's track of the heap and the resident set.
#pragma once

#include "core/query/filter/memory_curve.h"
#include "core/query/filter/time_axis.h"

#include <QString>

namespace ember {

// The curves are of the filter's processes. Which of them there are depends on the recording alone.
struct MemoryTrack {
    // Those that are sampled are estimates.
    struct Series {
        QString name;
        MemoryCurve curve;
        std::uint64_t peak = 0;
        bool isEstimate = false;

        QString textOf(std::uint64_t bytes) const;
    };

    std::optional<Series> alive;  // the mappings if the filter's event is theirs, and otherwise the heap
    MemoryCurve kept;             // the part of that which passes the whole filter
    MemoryCurve highlighted;      // the part of that which was allocated under the selected function
    std::optional<Series> other;  // the other kind
    std::optional<Series> resident;

    // `tree` must be `treeFor` the filter's stack steps.
    static MemoryTrack of(const Recording& recording, const Filter& filter, const CallTree& tree,
                          std::optional<FunctionId> highlighted);

    int seriesCount() const { return int(alive.has_value()) + int(other.has_value()) + int(resident.has_value()); }
    std::uint64_t fullScale() const;  // the bytes that fill its height
};

MemoryKind memoryKindShownFor(const Event& event);

// The most bytes in each pixel, so that no zoom hides a spike.
std::vector<std::uint64_t> highWaterMarks(const MemoryCurve& curve, const TimeAxis& axis);
// The largest of 1, 2, 5, 10… B, KiB, MiB… that is at most so much.
std::uint64_t roundBytesBelow(std::uint64_t bytes);

// The filter that shows what grew in the range, or from the start what was alive at its end. Without a heap profile,
// it only has the range.
Filter showingGrowth(const Recording& recording, const Filter& filter, TimeRange range);

// What the threads' tracks show under this filter. A snapshot of the heap has no course in time, so they keep the
// sampled event, or else show the bytes allocated.
Filter activityFilterFor(const Recording& recording, const Filter& filter);

}  // namespace ember
