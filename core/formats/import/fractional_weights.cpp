#include "core/formats/import/fractional_weights.h"

#include "core/model/validation.h"

#include <cmath>
#include <numeric>

namespace ember {

void setWeights(Event& event, std::span<const StatedWeight> weights) {
    const StatedWeight total = std::reduce(weights.begin(), weights.end());
    if (total >= statedWeightLimit)
        throw weightsPastTheLimit();
    std::uint8_t& decimals = event.decimals;
    for (const StatedWeight weight : weights) {
        const auto isWhole = [&] {
            const StatedWeight scaled = weight * weightOfOne(decimals);
            return std::abs(scaled - std::round(scaled)) <= scaled * 1e-15L;
        };
        while (!isWhole() && decimals < maxDecimals && total * weightOfOne(decimals + 1) < statedWeightLimit / 2)
            ++decimals;
    }
    for (const StatedWeight weight : weights)
        event.samples.weight.push_back(static_cast<Weight>(std::round(weight * weightOfOne(decimals))));
}

}  // namespace ember
