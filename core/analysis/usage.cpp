#include "core/analysis/usage.h"

#include "core/analysis/findings.h"

#include <algorithm>

namespace ember {

Usage usageOverTime(const Recording& recording, const Filter& filter, const Selection& selection) {
    constexpr std::size_t samplesPerSlice = 40;  // with fewer, the curve would show the sampling
    constexpr std::size_t mostSlices = 160;
    const SampleTable& samples = *selection.samples;
    if (samples.time.empty())
        return {};
    const TimeSpan span = *recording.timeSpan();
    Usage usage{.range = {0, span.length()}};
    if (const auto* range = filter.find<TimeRange>())
        usage.range = {range->from, std::min(range->to, span.length())};
    if (usage.range.from >= usage.range.to)
        return {};

    const bool isTime = recording.events()[filter.event].unit == Unit::Time;
    usage.weights.resize(std::clamp<std::size_t>(selection.rows.size() / samplesPerSlice, 1, mostSlices));
    const double sliceLength = usage.sliceLength();
    for (const std::uint32_t row : selection.rows) {
        if (isTime && isIdleTask(recording.threads()[samples.thread[row]]))
            continue;
        const auto slice = std::size_t(double(samples.time[row] - span.first - usage.range.from) / sliceLength);
        usage.weights[std::min(slice, usage.weights.size() - 1)] += samples.weight[row];
    }
    return usage;
}

}  // namespace ember
