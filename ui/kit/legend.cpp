#include "ui/kit/legend.h"

#include "ui/kit/theme.h"

namespace ember {
namespace {

constexpr int swatchSize = 10;
constexpr int swatchGap = 6;
constexpr int entryGap = 16;

int widthOf(const LegendEntry& entry, const QFontMetrics& metrics) {
    return swatchSize + swatchGap + metrics.horizontalAdvance(entry.label);
}

}  // namespace

int legendWidth(std::span<const LegendEntry> entries, const QFontMetrics& metrics) {
    int total = 0;
    for (const LegendEntry& entry : entries)
        total += (total > 0 ? entryGap : 0) + widthOf(entry, metrics);
    return total;
}

QList<QRect> paintLegend(QPainter& painter, QRect room, std::span<const LegendEntry> entries) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QList<QRect> swatches;
    for (const LegendEntry& entry : entries) {
        const int width = widthOf(entry, painter.fontMetrics());
        if (width > room.width())
            break;
        swatches << QRect(room.left(), room.top() + ((room.height() - swatchSize) / 2), swatchSize, swatchSize);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toColor(entry.fill));
        painter.drawRoundedRect(swatches.back(), 2, 2);
        painter.setPen(theme().muted);
        painter.drawText(room.adjusted(swatchSize + swatchGap, 0, 0, 0), Qt::AlignVCenter, entry.label);
        room.setLeft(room.left() + width + entryGap);
    }
    painter.restore();
    return swatches;
}

}  // namespace ember
