#pragma once

#include "core/base/ids.h"

#include <array>
#include <vector>

namespace ember {

// Many lengths of time, summed up. A percentile is the shortest of them that so many are not longer than.
struct Durations {
    static constexpr std::size_t bucketCount = 8;

    std::uint64_t count = 0;
    Nanoseconds total = 0;
    Nanoseconds median = 0;
    Nanoseconds percentile90 = 0;
    Nanoseconds percentile99 = 0;
    Nanoseconds longest = 0;
    std::array<std::uint64_t, bucketCount> histogram{};  // under 1 µs, under 10 µs and so on; the last has no end

    static Durations of(std::vector<Nanoseconds> lengths);
    static Nanoseconds endOfBucket(std::size_t bucket);

    Nanoseconds mean() const { return count == 0 ? 0 : total / count; }
};

}  // namespace ember
