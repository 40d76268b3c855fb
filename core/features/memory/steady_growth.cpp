#include "core/features/memory/steady_growth.h"

#include "core/model/cpu_time.h"
#include "core/query/filter/memory_curve.h"

#include <cmath>

namespace ember {
namespace {

constexpr Nanoseconds shortestGrowth = 1'000'000'000;
constexpr Weight leastGrowth = 64 << 10;
constexpr Nanoseconds warmUpDivisor = 5;
constexpr std::size_t fewestRises = 8;
constexpr std::size_t risesPerSlice = 10;  // with fewer, a slice of a sampled leak is often empty by chance
constexpr std::size_t fewestSlices = 4;
constexpr std::size_t mostSlices = 8;

Nanoseconds durationOf(TimeRange range) {
    return range.to - range.from;
}

// A step for the first use of any memory, for each change of the band, and for the end.
MemoryCurve changesOf(const MemoryHistory& history, std::size_t band, Nanoseconds end) {
    const std::vector<Weight>& alive = history.bands[band];
    MemoryCurve curve;
    for (std::size_t point = 0; point < alive.size() && history.times[point] <= end; ++point) {
        if (curve.steps.empty() ? history.totals[point] > 0 : alive[point] != curve.steps.back().bytes)
            curve.steps.push_back({history.times[point], alive[point]});
    }
    curve.steps.push_back({end, curve.bytesAt(end)});
    return curve;
}

// Shortens each lull, which is an unusually long gap between two steps, to a usual gap plus the work done in it. So a
// server may wait for its clients, but a program that goes on working must go on growing.
MemoryCurve withoutPauses(MemoryCurve curve, const ProgramActivity& activity) {
    std::vector<TimeRange> gaps;
    for (std::size_t step = 1; step < curve.steps.size(); ++step)
        gaps.push_back({curve.steps[step - 1].time, curve.steps[step].time});
    if (gaps.size() < fewestRises)
        return curve;
    std::ranges::nth_element(gaps, gaps.begin() + fewestRises - 1, std::greater(), durationOf);
    const Nanoseconds usual = durationOf(gaps[fewestRises - 1]);
    std::erase_if(gaps, [&](TimeRange gap) { return durationOf(gap) / 2 <= usual; });
    std::ranges::sort(gaps, {}, &TimeRange::from);

    const std::vector<Nanoseconds> work = activity.workIn(gaps, {curve.steps.front().time, curve.steps.back().time});
    Nanoseconds paused = 0;
    for (std::size_t lull = 0; MemoryCurve::Step& step : curve.steps) {
        if (lull < gaps.size() && step.time == gaps[lull].to) {
            paused += durationOf(gaps[lull]) - std::min(durationOf(gaps[lull]), usual + work[lull]);
            ++lull;
        }
        step.time -= paused;
    }
    return curve;
}

bool risesEvenly(const MemoryCurve& curve, TimeRange range, Weight gain) {
    std::size_t rises = 0;
    Weight deepestFall = 0;
    Weight highest = curve.bytesAt(range.from);
    for (const auto& [time, bytes] : curve.steps) {
        if (time <= range.from)
            continue;
        rises += bytes > highest ? 1 : 0;
        highest = std::max(highest, bytes);
        deepestFall = std::max(deepestFall, highest - bytes);
    }
    if (rises < fewestRises || deepestFall > gain / 4)
        return false;

    const std::size_t slices = std::clamp(rises / risesPerSlice, fewestSlices, mostSlices);
    const Nanoseconds length = durationOf(range) / slices;
    const Weight mean = gain / slices;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const Weight before = curve.bytesAt(range.to - ((slice + 1) * length));
        const Weight after = curve.bytesAt(range.to - (slice * length));
        if (after < before + (mean / 3) || after > before + (2 * mean))
            return false;
    }
    return true;
}

}  // namespace

ProgramActivity::ProgramActivity(const Recording& recording, const Filter& filter) {
    std::vector<const Event*> events = cpuTimeEventsOf(recording.events());
    if (const auto allocations = HeapEvent(MemoryKind::Heap, HeapMeasure::Allocations).in(recording);
        allocations && !events.empty())
        events.push_back(&recording.events()[*allocations]);
    const Table<ThreadId, std::uint8_t> isChosen = threadsOfChosenProcesses(recording, filter);
    const Nanoseconds start = recording.timeSpan().value_or(TimeSpan()).first;
    for (const Event* event : events) {
        const SampleTable& samples = event->samples;
        Meter& meter = m_meters.emplace_back();
        for (std::size_t row = 0; row < samples.time.size(); ++row) {
            if (isChosen[samples.thread[row]]) {
                meter.times.push_back(samples.time[row] - start);
                meter.sums.push_back(meter.sums.back() + double(samples.weight[row]));
            }
        }
    }
}

double ProgramActivity::Meter::within(TimeRange range) const {
    const auto first = std::ranges::upper_bound(times, range.from);
    return sums[std::lower_bound(first, times.end(), range.to) - times.begin()] - sums[first - times.begin()];
}

std::vector<Nanoseconds> ProgramActivity::workIn(std::span<const TimeRange> lulls, TimeRange run) const {
    constexpr Nanoseconds spansOfRest = 40;  // so short that a stray sample adds little, even if it counts in full
    constexpr Nanoseconds mostSpans = 4096;
    Nanoseconds rest = durationOf(run);
    for (const TimeRange lull : lulls)
        rest -= durationOf(lull);
    std::vector<double> usualRates;
    for (const Meter& meter : m_meters) {
        double amount = meter.within(run);
        for (const TimeRange lull : lulls)
            amount -= meter.within(lull);
        usualRates.push_back(std::max(amount, 1.0) / double(rest + 1));
    }
    const auto workWithin = [&](TimeRange span) {
        double work = m_meters.empty() ? HUGE_VAL : 0;
        for (std::size_t meter = 0; meter < m_meters.size(); ++meter)
            work = std::max(work, m_meters[meter].within(span) / usualRates[meter]);
        return work < double(durationOf(span)) ? Nanoseconds(work) : durationOf(span);
    };

    std::vector<Nanoseconds> work;
    for (const TimeRange lull : lulls) {
        const Nanoseconds length = std::max(rest / spansOfRest, durationOf(lull) / mostSpans) + 1;
        Nanoseconds& sum = work.emplace_back();
        for (TimeRange span{lull.from, lull.from}; span.to < lull.to; sum += workWithin(span))
            span = {span.to, span.to + std::min(length, lull.to - span.to)};
    }
    return work;
}

std::optional<SteadyGrowth> steadyGrowthOf(const MemoryHistory& history, std::size_t band, Nanoseconds end,
                                           const ProgramActivity& activity) {
    const MemoryCurve curve = withoutPauses(changesOf(history, band, end), activity);
    const TimeRange run{curve.steps.front().time, curve.steps.back().time};
    const TimeRange warm{run.from + (durationOf(run) / warmUpDivisor), run.to};
    const Weight before = curve.bytesAt(warm.from);
    const Weight after = curve.bytesAt(warm.to);
    if (durationOf(run) < shortestGrowth || after < before + leastGrowth || !risesEvenly(curve, warm, after - before))
        return std::nullopt;
    return SteadyGrowth{history.owners[band], after - before, durationOf(warm)};
}

}  // namespace ember
