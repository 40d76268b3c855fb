#pragma once

#include "core/model/event.h"

#include <span>

namespace ember {

// A weight as an input states it. A long double holds every whole number of 64 bits exactly.
using StatedWeight = long double;
constexpr StatedWeight statedWeightLimit = 0x1p64L;

// Fills the event's weights, with as many decimals as they have, as far as their sum leaves room. Throws an Error if
// that sum is past the limit.
void setWeights(Event& event, std::span<const StatedWeight> weights);

}  // namespace ember
