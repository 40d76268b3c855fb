#include "core/query/filter/sample_clock.h"

namespace ember {
namespace {

constexpr Nanoseconds longestPause = 10'000'000;

Nanoseconds medianPause(const SampleTable& samples, std::size_t threadCount) {
    Table<ThreadId, std::optional<Nanoseconds>> latest(threadCount);
    std::vector<Nanoseconds> pauses;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        if (const auto before = std::exchange(latest[samples.thread[row]], samples.time[row]))
            pauses.push_back(samples.time[row] - *before);
    }
    if (pauses.empty())
        return longestPause;
    const auto middle = pauses.begin() + (std::ssize(pauses) / 2);
    std::ranges::nth_element(pauses, middle);
    return *middle;
}

}  // namespace

SampleClock::SampleClock(const Recording& recording, EventId event)
    : m_samples(&recording.events()[event].samples), m_weighsTime(recording.events()[event].unit == Unit::Time) {
    const TimeSpan span = recording.timeSpan().value_or(TimeSpan());
    m_origin = span.first;
    m_whole = {0, span.length()};
    if (samples().size() == 0)
        return;
    if (weighsTime())  // a damaged weight must not stretch the axis without end
        m_longest =
            std::clamp<Nanoseconds>(std::ranges::max(samples().weight), 1, std::max(span.length(), longestPause));
    else
        m_longest = std::clamp<Nanoseconds>(medianPause(samples(), recording.threads().size()), 1, longestPause);
    const auto last = std::uint32_t(samples().size() - 1);
    m_whole.to = std::max(span.length(), startOf(last) + durationOf(last) - 1);
}

SampleClock SampleClock::over(const SampleTable& cut) const {
    SampleClock clock = *this;
    clock.m_samples = &cut;
    return clock;
}

std::span<const std::uint32_t> SampleClock::within(std::span<const std::uint32_t> rows, TimeRange range) const {
    const auto start = [this](std::uint32_t row) { return startOf(row); };
    return {std::ranges::lower_bound(rows, range.from, {}, start), std::ranges::upper_bound(rows, range.to, {}, start)};
}

}  // namespace ember
