#pragma once

#include "core/base/ids.h"

#include <array>
#include <vector>

namespace ember {

// Summary statistics of durations. Percentiles use the nearest rank.
struct Durations {
    static constexpr std::size_t bucketCount = 8;

    std::uint64_t count = 0;
    Nanoseconds total = 0;
    Nanoseconds median = 0;
    Nanoseconds percentile90 = 0;
    Nanoseconds percentile99 = 0;
    Nanoseconds longest = 0;
    std::array<std::uint64_t, bucketCount> histogram{};  // under 1 µs, under 10 µs and so on; the last is unbounded

    static Durations of(std::vector<Nanoseconds> lengths);
    static Nanoseconds endOfBucket(std::size_t bucket);

    Nanoseconds mean() const { return count == 0 ? 0 : total / count; }
};

}  // namespace ember
