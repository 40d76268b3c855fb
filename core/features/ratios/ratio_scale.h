#pragma once

#include "core/features/flame/colors.h"
#include "core/features/ratios/ratio.h"

#include <array>

namespace ember {

// A ratio's colours: five steps from blue for good to orange for bad, and grey for no value.
// The steps are fixed, so a colour means the same under every filter and in every recording.
class RatioScale {
public:
    RatioScale(const Ratio& ratio, Appearance appearance);

    Rgb fillOf(const RatioValue& value) const;
    std::vector<LegendEntry> legend() const;  // by ascending value

private:
    std::array<double, 4> m_bounds{};  // rising; each belongs to the step above it
    std::array<Rgb, 5> m_fills{};
    Rgb m_blank;
    bool m_isPercent;
};

}  // namespace ember
