#pragma once

#include <QString>

#include <cstdint>

namespace ember {

// 0xRRGGBB in sRGB: `QColor(raw(rgb))`.
enum class Rgb : std::uint32_t {};

enum class Appearance : std::uint8_t { Light, Dark };

// A colour in the Oklch space, where equal steps look equal, so that hues can vary at one brightness.
struct Tone {
    double lightness = 0;  // from 0 to 1
    double chroma = 0;     // 0 is grey; 0.15 is vivid
    double hue = 0;        // in degrees
};

Rgb toRgb(Tone tone);

// From `from` at 0 to `to` at 1.
Rgb mix(Rgb from, Rgb to, double amount);

// As WCAG defines it: from 1 to 21.
double contrast(Rgb a, Rgb b);

// Has a contrast of at least 4.5:1 on any fill.
Rgb textOn(Rgb fill);

struct LegendEntry {
    QString label;
    Rgb fill{};
};

}  // namespace ember
