#include "core/table/rgb.h"

#include "core/base/ids.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ember {
namespace {

enum Channel : std::uint8_t { Red = 16, Green = 8, Blue = 0 };

double channelOf(Rgb color, Channel channel) {
    return ((raw(color) >> channel) & 0xffU) / 255.0;
}

Rgb pack(double red, double green, double blue) {
    const auto byte = [](double value) { return static_cast<std::uint32_t>(std::lround(255 * value)); };
    return Rgb{(byte(red) << Red) | (byte(green) << Green) | (byte(blue) << Blue)};
}

double encodeGamma(double light) {
    light = std::clamp(light, 0.0, 1.0);
    return light <= 0.0031308 ? 12.92 * light : (1.055 * std::pow(light, 1 / 2.4)) - 0.055;
}

double luminance(Rgb color) {
    const auto light = [&](Channel channel) {
        const double value = channelOf(color, channel);
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * light(Red)) + (0.7152 * light(Green)) + (0.0722 * light(Blue));
}

}  // namespace

// The constants are those that define Oklab.
Rgb toRgb(Tone tone) {
    const double angle = tone.hue * std::numbers::pi / 180;
    const auto cone = [&](double a, double b) {
        return std::pow(tone.lightness + (tone.chroma * ((a * std::cos(angle)) + (b * std::sin(angle)))), 3);
    };
    const double longWaves = cone(0.3963378, 0.2158038);
    const double mediumWaves = cone(-0.1055613, -0.0638542);
    const double shortWaves = cone(-0.0894842, -1.2914855);
    const auto primary = [&](double l, double m, double s) {
        return encodeGamma((l * longWaves) + (m * mediumWaves) + (s * shortWaves));
    };
    return pack(primary(4.0767417, -3.3077116, 0.2309699), primary(-1.2684380, 2.6097574, -0.3413194),
                primary(-0.0041961, -0.7034186, 1.7076147));
}

Rgb mix(Rgb from, Rgb to, double amount) {
    const auto blend = [&](Channel channel) {
        return std::lerp(channelOf(from, channel), channelOf(to, channel), amount);
    };
    return pack(blend(Red), blend(Green), blend(Blue));
}

double contrast(Rgb a, Rgb b) {
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

Rgb textOn(Rgb fill) {
    constexpr double readableContrast = 4.5;
    constexpr Rgb black{0x000000};
    constexpr Rgb white{0xffffff};
    // Only dimmed and neutral fills are this pale or dark. Their labels are dimmed too.
    if (contrast(fill, black) > 16)
        return Rgb{0x5a5d66};
    if (contrast(fill, white) > 9)
        return Rgb{0xb9bcc4};
    for (const Rgb ink : {Rgb{0x1f1c19}, white}) {
        if (contrast(fill, ink) >= readableContrast)
            return ink;
    }
    return black;
}

}  // namespace ember
