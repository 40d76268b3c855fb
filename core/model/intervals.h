// Intervals: things that have a duration on a thread, as opposed to samples, which are instants.
#pragma once

#include "core/base/table.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <span>

namespace ember {

struct TimeSpan {
    Nanoseconds first = 0;
    Nanoseconds last = 0;

    Nanoseconds length() const { return last - first; }
};

struct IntervalId {
    ThreadId thread{};
    std::uint32_t index = 0;

    bool operator==(const IntervalId&) const = default;
};

// An Interval has a `start` and an exclusive `end` on the samples' clock.
// Invariant: the intervals of one thread are in time order, and do not overlap.
template <class Interval>
class IntervalTable {
public:
    bool empty() const { return m_threads.empty(); }
    IdRange<ThreadId> threads() const { return m_threads.ids(); }  // any later thread has no intervals
    auto all() const { return std::views::join(m_threads); }
    auto all() { return std::views::join(m_threads); }

    const Interval& operator[](IntervalId id) const { return m_threads[id.thread][id.index]; }
    std::span<const Interval> of(ThreadId thread) const {
        return raw(thread) < m_threads.size() ? m_threads[thread] : std::span<const Interval>();
    }
    // Those that overlap the span.
    std::span<const Interval> within(ThreadId thread, TimeSpan span) const {
        const std::span<const Interval> own = of(thread);
        const auto first = std::ranges::upper_bound(own, span.first, {}, &Interval::end);
        return {first, std::ranges::lower_bound(first, own.end(), span.last, {}, &Interval::start)};
    }
    std::optional<IntervalId> at(ThreadId thread, Nanoseconds time) const {
        const std::span<const Interval> found = within(thread, {time, time + 1});
        return found.empty() ? std::nullopt : std::optional(idOf(thread, found.front()));
    }
    // `interval` is a reference into this table.
    IntervalId idOf(ThreadId thread, const Interval& interval) const {
        return {thread, std::uint32_t(&interval - m_threads[thread].data())};
    }

    std::vector<Interval>& edit(ThreadId thread) {
        while (m_threads.size() <= raw(thread))
            m_threads.add({});
        return m_threads[thread];
    }

private:
    Table<ThreadId, std::vector<Interval>> m_threads;
};

}  // namespace ember
