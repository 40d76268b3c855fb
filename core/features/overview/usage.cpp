#include "core/features/overview/usage.h"

#include "core/features/overview/findings.h"
#include "core/query/filter/heap_snapshot.h"

#include <algorithm>

namespace ember {
namespace {

// Distributes a time range over the slices. Times count from the start of the first slice.
void spreadOver(Usage& usage, Nanoseconds time, Nanoseconds end) {
    const double sliceLength = usage.sliceLength();
    const std::size_t last = usage.weights.size() - 1;
    for (auto slice = std::min(std::size_t(double(time) / sliceLength), last); time < end; ++slice) {
        const Nanoseconds until =
            slice == last ? end : std::clamp(Nanoseconds(double(slice + 1) * sliceLength), time, end);
        usage.weights[slice] += until - time;
        time = until;
    }
}

}  // namespace

Usage usageOverTime(const Recording& recording, const Filter& filter, const Selection& selection) {
    constexpr std::size_t samplesPerSlice = 40;  // with fewer, the curve shows sampling noise
    constexpr std::size_t maxSlices = 160;
    const SampleTable& samples = *selection.samples;
    if (samples.time.empty() || isHeapSnapshot(recording.events()[filter.event]))
        return {};
    const TimeSpan span = *recording.timeSpan();
    Usage usage{.range = {0, span.length()}};
    if (const auto* range = filter.find<TimeRange>())
        usage.range = {range->from, std::min(range->to, span.length())};
    if (usage.range.from >= usage.range.to)
        return {};

    const bool isTime = recording.events()[filter.event].unit == Unit::Time;
    usage.weights.resize(samples.hasDuration
                             ? maxSlices
                             : std::clamp<std::size_t>(selection.rows.size() / samplesPerSlice, 1, maxSlices));
    const double sliceLength = usage.sliceLength();
    for (const std::uint32_t row : selection.rows) {
        if (isTime && isIdleTask(recording.threads()[samples.thread[row]]))
            continue;
        const Nanoseconds time = samples.time[row] - span.first - usage.range.from;
        const auto slice = std::size_t(double(time) / sliceLength);
        if (samples.hasDuration)
            spreadOver(usage, time, time + samples.weight[row]);
        else
            usage.weights[std::min(slice, usage.weights.size() - 1)] += samples.weight[row];
    }
    return usage;
}

}  // namespace ember
