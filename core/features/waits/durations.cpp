#include "core/features/waits/durations.h"

#include <algorithm>

namespace ember {

Durations Durations::of(std::vector<Nanoseconds> lengths) {
    if (lengths.empty())
        return {};
    std::ranges::sort(lengths);
    const auto percentile = [&](std::size_t percent) { return lengths[((lengths.size() * percent) + 99) / 100 - 1]; };
    Durations all{lengths.size(), 0, percentile(50), percentile(90), percentile(99), lengths.back()};
    std::size_t bucket = 0;
    for (const Nanoseconds length : lengths) {
        all.total += length;
        while (bucket + 1 < bucketCount && length >= endOfBucket(bucket))
            ++bucket;
        ++all.histogram.at(bucket);
    }
    return all;
}

Nanoseconds Durations::endOfBucket(std::size_t bucket) {
    constexpr std::array<Nanoseconds, bucketCount> ends{1'000,      10'000,      100'000,       1'000'000,
                                                        10'000'000, 100'000'000, 1'000'000'000, UINT64_MAX};
    return ends.at(bucket);
}

}  // namespace ember
