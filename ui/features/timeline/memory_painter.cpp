#include "ui/features/timeline/memory_painter.h"

#include "core/table/units.h"
#include "ui/features/timeline/activity_images.h"
#include "ui/features/timeline/timeline_canvas.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace ember {
namespace {

class MemoryPainter {
public:
    MemoryPainter(QPainter& painter, const TimelineCanvas& canvas)
        : m_painter(painter),
          m_canvas(canvas),
          m_track(*canvas.scene().memory),
          m_pixels(canvas.scene().memoryPixels),
          m_area(canvas.memoryAreaRect()) {}

    void paint() {
        const bool isDark = theme().appearance == Appearance::Dark;
        const QColor other = toColor(toRgb({isDark ? 0.74 : 0.6, 0.12, 160}));
        const QColor resident = toColor(toRgb({isDark ? 0.82 : 0.45, 0.07, 300}));
        m_painter.save();
        m_painter.setClipRect(m_canvas.memoryRect());
        paintScale();
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintLine(m_pixels.other, other);
        paintLine(m_pixels.resident, resident);

        m_painter.setClipping(false);
        const int lineHeight = m_painter.fontMetrics().height();
        m_entry = QRect(QPoint(margin, m_area.center().y() + 1 - (m_track.seriesCount() * lineHeight / 2)),
                        QSize(m_area.left() - margin - spacing - 2, lineHeight));
        paintEntry(m_track.alive, toColor(memoryFill()), swatchSize);
        paintEntry(m_track.other, other, 2);
        paintEntry(m_track.resident, resident, 2);
        m_painter.restore();
    }

private:
    static constexpr int margin = 16;
    static constexpr int spacing = 8;
    static constexpr int swatchSize = 10;

    double yAt(std::uint64_t bytes) const {
        return m_area.bottom() + 1 - (std::min(shareOf(bytes, m_track.fullScale()), 1.0) * m_area.height());
    }

    // A track of one line has no room for it, and its legend gives the peak.
    void paintScale() {
        const int lineHeight = m_painter.fontMetrics().height();
        if (m_area.height() < 2 * lineHeight)
            return;
        const std::uint64_t bytes = roundBytesBelow(m_track.fullScale());
        const int y = qRound(yAt(bytes));
        m_painter.setPen(QPen(translucent(theme().muted, 0.45F), 1, Qt::DotLine));
        m_painter.drawLine(m_area.left(), y, m_area.right(), y);
        m_painter.setPen(theme().muted);
        m_painter.drawText(QRect(m_area.left() + 5, y, m_area.width(), lineHeight), Qt::AlignVCenter,
                           formatBytes(bytes));
    }

    // Separate segments are much faster to draw than one path. Where there is nothing, there is no line.
    void paintLine(std::span<const std::uint64_t> pixels, const QColor& color) {
        const TimeAxis& axis = m_canvas.scene().query.visibleArea.axis;
        const double left = m_canvas.xAt(axis.range.from);
        const double step = (m_canvas.xAt(axis.range.to + 1) - left) / axis.width;
        const auto pointAt = [&](std::size_t x, std::uint64_t bytes) {
            return QPointF(std::clamp(left + (double(x) * step), 0.0, m_area.right() + 2.0), yAt(bytes));
        };
        QList<QLineF> segments;
        for (std::size_t x = 0, end = 0; x < pixels.size(); x = end) {
            while (end < pixels.size() && pixels[end] == pixels[x])
                ++end;
            if (pixels[x] > 0)
                segments << QLineF(pointAt(x, pixels[x]), pointAt(end, pixels[x]));
            if (end < pixels.size())
                segments << QLineF(pointAt(end, pixels[x]), pointAt(end, pixels[end]));
        }
        m_painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLines(segments);
    }

    void paintEntry(const std::optional<MemoryTrack::Series>& series, const QColor& color, int thickness) {
        if (!series)
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawRoundedRect(m_entry.left(), m_entry.center().y() + 1 - (thickness / 2), swatchSize, thickness, 2,
                                  2);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QString peak = TimelineCanvas::tr("peak %1", "34 MiB").arg(series->textOf(series->peak));
        m_painter.setPen(theme().muted);
        m_painter.drawText(m_entry, Qt::AlignRight | Qt::AlignVCenter, peak);
        const QRect name = m_entry.adjusted(swatchSize + 6, 0, -metrics.horizontalAdvance(peak) - 4, 0);
        m_painter.setPen(theme().text);
        m_painter.drawText(name, Qt::AlignVCenter, metrics.elidedText(series->name, Qt::ElideRight, name.width()));
        m_entry.translate(0, m_entry.height());
    }

    QPainter& m_painter;
    const TimelineCanvas& m_canvas;
    const MemoryTrack& m_track;
    const TimelineScene::MemoryPixels& m_pixels;
    QRect m_area;
    QRect m_entry;  // the legend's next line
};

}  // namespace

void paintMemoryOverlay(QPainter& painter, const TimelineCanvas& canvas) {
    MemoryPainter(painter, canvas).paint();
}

}  // namespace ember
