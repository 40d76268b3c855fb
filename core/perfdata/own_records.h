// What only our recorder writes into a perf.data, in ways that other readers tolerate.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ember {

// A sample of one of these events says that its thread was found in that state.
constexpr std::array<std::string_view, 2> sleeperEvents{"found-sleeping", "found-uninterruptible"};

// See heap_records.h.
constexpr std::string_view heapOwnerEvent = "heap-owner";

// The id in a LOST record of a ring that has no samples.
constexpr std::uint64_t idOfLostSideBand = std::uint64_t{1} << 60U;

}  // namespace ember
