#pragma once

#include "core/model/event.h"

#include <span>

namespace ember {

// A weight as written in an input. A long double holds every 64-bit integer exactly.
using StatedWeight = long double;
constexpr StatedWeight statedWeightLimit = 0x1p64L;

// Sets the event's weights, keeping as many decimals as their sum has room for. Throws an Error if the sum overflows.
void setWeights(Event& event, std::span<const StatedWeight> weights);

}  // namespace ember
