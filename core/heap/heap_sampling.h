// How likely a block is to be sampled, at a mean `interval` of bytes between samples. The preloaded library uses it
// too.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ember {

// What a block counts for. By their own size, thousands of tiny ones could all be missed.
inline std::uint64_t sampledSizeOf(std::uint64_t size, std::uint64_t interval) {
    return std::max(size, (interval / 64) + 1);
}

inline double chanceOfSampling(std::uint64_t size, std::uint64_t interval) {
    return -std::expm1(-double(sampledSizeOf(size, interval)) / double(interval));
}

}  // namespace ember
