#include "ui/features/timeline/activity_images.h"

#include "core/features/flame/colors.h"
#include "ui/kit/theme.h"

#include <numeric>

namespace ember {
namespace {

struct Inks {
    Rgb paper;
    Rgb filteredOut;
    Rgb kept;
    Rgb highlighted;
    Rgb waiting;
};

Inks inks() {
    const auto rgb = [](const QColor& color) { return Rgb(color.rgb() & RGB_MASK); };
    const bool isDark = theme().appearance == Appearance::Dark;
    return {rgb(theme().surface), rgb(theme().line), toRgb(isDark ? Tone{0.55, 0.085, 70} : Tone{0.84, 0.11, 72}),
            toRgb(isDark ? Tone{0.84, 0.13, 72} : Tone{0.67, 0.145, 52}),
            mix(rgb(theme().surface), fillOfState(ThreadState::Sleeping, theme().appearance), 0.3)};
}

QRgb opaque(Rgb color) {
    return raw(color) | ~RGB_MASK;
}

// The top pixel is blended for antialiasing. Any nonzero share shows as at least one pixel.
void fillColumn(QImage& image, int x, double share, Rgb ink) {
    if (share <= 0)
        return;
    const double height = std::clamp(share * image.height(), 1.0, double(image.height()));
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.width()) * image.height());
    const auto pixel = [&](int level) -> QRgb& { return pixels[((image.height() - 1 - level) * image.width()) + x]; };
    const int whole = int(height);
    for (int level = 0; level < whole; ++level)
        pixel(level) = opaque(ink);
    if (whole < image.height())
        pixel(whole) = opaque(mix(Rgb(pixel(whole) & RGB_MASK), ink, height - whole));
}

Inks memoryInks() {
    const bool isDark = theme().appearance == Appearance::Dark;
    Inks ink = inks();
    ink.kept = toRgb(isDark ? Tone{0.5, 0.09, 300} : Tone{0.84, 0.075, 300});
    ink.highlighted = toRgb(isDark ? Tone{0.76, 0.13, 300} : Tone{0.6, 0.16, 300});
    return ink;
}

QImage areaImage(const TimelineScene::Curve& curve, int height, const Inks& ink) {
    QImage image(int(curve.pixels.size()), height, QImage::Format_RGB32);
    image.fill(opaque(ink.paper));
    for (int x = 0; x < image.width() && curve.full > 0; ++x) {
        const Activity& activity = curve.pixels[x];
        if (activity.all > activity.kept)
            fillColumn(image, x, activity.all / curve.full, ink.filteredOut);
        if (activity.waiting > 0)
            fillColumn(image, x, activity.kept / curve.full, ink.waiting);
        if (const double active = activity.kept - activity.waiting;
            active - activity.highlighted > activity.kept * 1e-9)
            fillColumn(image, x, active / curve.full, ink.kept);
        fillColumn(image, x, activity.highlighted / curve.full, ink.highlighted);
    }
    return image;
}

}  // namespace

QImage curveImage(const TimelineScene::Curve& curve, int height) {
    return areaImage(curve, height, inks());
}

QImage memoryImage(const TimelineScene::Curve& curve, int height) {
    return areaImage(curve, height, memoryInks());
}

Rgb memoryFill() {
    return memoryInks().kept;
}

QImage stateImage(std::span<const StateShares> pixels, int height, bool isKept) {
    constexpr double filteredOutStrength = 0.3;
    const Rgb paper = inks().paper;
    std::array<Rgb, threadStateCount> fills{};
    for (std::size_t state = 0; state < fills.size(); ++state)
        fills.at(state) =
            mix(paper, fillOfState(ThreadState(state), theme().appearance), isKept ? 1 : filteredOutStrength);
    QImage image(int(pixels.size()), height, QImage::Format_RGB32);
    image.fill(opaque(paper));
    for (int x = 0; x < image.width(); ++x) {
        StateShares tops{};
        std::partial_sum(pixels[x].begin(), pixels[x].end(), tops.begin());
        for (std::size_t state = tops.size(); state-- > 0;) {
            if (pixels[x].at(state) > 0)
                fillColumn(image, x, tops.at(state), fills.at(state));
        }
    }
    return image;
}

QImage heatImage(const HeatMap& map, std::optional<TimeRange> selected) {
    constexpr double faintest = 0.1;
    constexpr double outsideRange = 0.3;
    const Inks ink = inks();
    const double peak = std::ranges::max(map.cells, {}, &Activity::all).all;
    QImage image(map.columnCount, map.rowCount, QImage::Format_RGB32);
    image.fill(opaque(ink.paper));
    for (int column = 0; column < map.columnCount; ++column) {
        for (int row = 0; row < map.rowCount; ++row) {
            const Activity& cell = map.at(column, row);
            if (cell.all == 0)
                continue;
            const bool isKept = cell.kept > 0;
            const Rgb color = isKept ? mix(ink.kept, ink.highlighted, cell.highlighted / cell.kept) : ink.filteredOut;
            double strength = faintest + ((1 - faintest) * (isKept ? cell.kept : cell.all) / peak);
            if (const TimeRange time = map.rangeOf(column, row);
                selected && (time.to < selected->from || time.from > selected->to))
                strength *= outsideRange;
            image.setPixel(column, map.rowCount - 1 - row, opaque(mix(ink.paper, color, strength)));
        }
    }
    return image;
}

}  // namespace ember
