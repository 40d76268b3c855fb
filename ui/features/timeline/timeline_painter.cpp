#include "ui/features/timeline/timeline_painter.h"

#include "core/features/flame/colors.h"
#include "core/query/filter/time_labels.h"
#include "core/table/units.h"
#include "ui/features/timeline/activity_images.h"
#include "ui/features/timeline/memory_painter.h"
#include "ui/features/timeline/timeline_canvas.h"
#include "ui/kit/charts/time_ruler.h"
#include "ui/kit/legend.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <cmath>

namespace ember {
namespace {

constexpr int sideMargin = 16;
constexpr int indent = 12;
constexpr int gap = 8;
constexpr int maxStalls = 200;

QColor colorOf(const Stall& stall) {
    return stall.kind == Stall::Kind::LongSleep ? theme().muted : theme().danger;
}

class TimelinePainter {
public:
    explicit TimelinePainter(const TimelineCanvas& canvas)
        : m_canvas(canvas),
          m_scene(canvas.scene()),
          m_plot(canvas.plotRect()),
          m_all(m_plot | canvas.memoryRect()),
          m_painter(canvas.viewport()) {}

    void paint() {
        if (m_canvas.showsHeatMap())
            paintHeatMap();
        else
            paintTracks();
        paintMemory();
        paintStalls();
        paintSelectedRange();
        paintMarker();
        paintTimeRuler(m_painter, {m_plot.left(), 0, m_plot.width(), m_all.top()}, m_canvas.axis());
        if (m_canvas.showsStates())
            paintLegend(m_painter, m_canvas.legendRect(), legendOfStates(theme().appearance));
    }

private:
    // Far beyond the plot, coordinates would overflow.
    double edgeAt(Nanoseconds time) const {
        return std::round(std::clamp(m_canvas.xAt(time), m_plot.left() - 1.0, m_plot.right() + 2.0));
    }

    // Until the scene for a new zoom arrives, the old one is stretched to fit.
    void paintImage(const QImage& image, TimeRange range, int top, int height) {
        const double left = m_canvas.xAt(range.from);
        const double scale = (m_canvas.xAt(range.to + 1) - left) / image.width();
        const QRectF target = QRectF(left, top, scale * image.width(), height) & QRectF(m_all);
        if (!target.isEmpty())
            m_painter.drawImage(target, image,
                                QRectF((target.left() - left) / scale, 0, target.width() / scale, image.height()));
    }

    void paintTracks() {
        if (m_canvas.listedTracks().empty()) {
            m_painter.setPen(theme().muted);
            m_painter.drawText(m_plot, Qt::AlignCenter, TimelineCanvas::tr("No track matches this name or ID"));
        }
        for (int row = m_canvas.firstRow(); row < m_canvas.endRow(); ++row) {
            const std::size_t index = m_canvas.listedTracks()[row];
            const QRect rect = m_canvas.rowRect(row);
            const QRect label(0, rect.top(), m_plot.left(), rect.height());
            if (row == m_canvas.currentRow() && m_canvas.hasFocus())
                m_painter.fillRect(label.adjusted(gap, 1, -gap / 2, 0), theme().hover);
            paintLabel(label.adjusted(sideMargin, 1, -gap - 2, 0), m_canvas.track(index),
                       m_scene.marks->keepsTrack[index]);
            if (const auto curve = m_scene.curves.find(index); curve != m_scene.curves.end())
                paintCurve(curve->second, row, m_scene.marks->keepsTrack[index]);
            m_painter.fillRect(m_plot.left(), rect.bottom(), m_plot.width(), 1, theme().hover);
        }
    }

    void paintCurve(const TimelineScene::Curve& curve, int row, bool isKept) {
        const TimeRange range = m_scene.query.visibleArea.axis.range;
        const QRect rect = m_canvas.rowRect(row);
        const QRect band = m_canvas.bandRect(row);
        const int height = rect.height() - 3 - (curve.states.empty() ? 0 : band.height() + 1);
        paintImage(curveImage(curve, int(height * m_canvas.devicePixelRatioF())), range, rect.top() + 2, height);
        if (!curve.states.empty())
            paintImage(stateImage(curve.states, int(band.height() * m_canvas.devicePixelRatioF()), isKept), range,
                       band.top(), band.height());
    }

    void paintMemory() {
        const QRect area = m_canvas.memoryAreaRect();
        if (m_canvas.memoryRect().isEmpty())
            return;
        if (const TimelineScene::Curve& curve = m_scene.memoryPixels.area; !curve.pixels.empty())
            paintImage(memoryImage(curve, int(area.height() * m_canvas.devicePixelRatioF())),
                       m_scene.query.visibleArea.axis.range, area.top(), area.height());
        m_painter.fillRect(area.left(), area.bottom() + 1, area.width(), 1, theme().line);
        paintMemoryOverlay(m_painter, m_canvas);
    }

    // Each has a frame on its thread's track, and a bar below the ruler in case that track is out of sight.
    void paintStalls() {
        m_painter.setClipRect(m_all.adjusted(0, -3, 0, 0));
        for (const Stall& stall : m_scene.stalls | std::views::take(maxStalls)) {
            const TimeRange time = rangeOfStall(m_scene.profile->recording(), stall);
            const double left = edgeAt(time.from);
            const double width = std::max(edgeAt(time.to) - left, 2.0);
            m_painter.fillRect(QRectF(left, m_all.top() - 3, width, 3), colorOf(stall));
            const std::optional<int> row =
                m_scene.query.mode == TimelineMode::Threads ? m_canvas.rowOf(stall.thread) : std::nullopt;
            if (row && *row >= m_canvas.firstRow() && *row < m_canvas.endRow())
                paintStall(stall,
                           QRectF(left, m_canvas.rowRect(*row).top() + 1, width, m_canvas.rowRect(*row).height() - 2));
        }
        m_painter.setClipping(false);
    }

    void paintStall(const Stall& stall, const QRectF& frame) {
        const bool isCertain = stall.kind != Stall::Kind::LongSleep;
        const QString text = (isCertain ? TimelineCanvas::tr("Stall: %1") : TimelineCanvas::tr("Long sleep: %1"))
                                 .arg(formatDuration(stall.span.length()));
        const QFontMetricsF metrics(m_painter.font());
        m_painter.setPen(QPen(colorOf(stall), 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(frame);
        if (const QRectF label(frame.topLeft(), QSizeF(metrics.horizontalAdvance(text) + gap, metrics.height()));
            label.width() <= frame.width()) {
            m_painter.fillRect(label, colorOf(stall));
            m_painter.setPen(theme().surface);
            m_painter.drawText(label, Qt::AlignCenter, text);
        }
    }

    // A line at the marker's end crosses all tracks, to show what the other threads did at the wake-up.
    void paintMarker() {
        const auto& marker = m_canvas.marker();
        if (!marker || m_scene.query.mode != TimelineMode::Threads)
            return;
        const double left = edgeAt(marker->time.from);
        const double right = std::max(edgeAt(marker->time.to + 1), left + 1);
        m_painter.setClipRect(m_plot);
        m_painter.fillRect(QRectF(right - 1, m_plot.top(), 1, m_plot.height()), theme().muted);
        const std::optional<int> row = m_canvas.rowOf(marker->thread);
        if (row && *row >= m_canvas.firstRow() && *row < m_canvas.endRow()) {
            const QRect rect = m_canvas.rowRect(*row);
            m_painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.drawRect(QRectF(left - 1, rect.top() + 1, right - left + 2, rect.height() - 2));
        }
        m_painter.setClipping(false);
    }

    void paintLabel(QRect rect, const Track& track, bool isKept) {
        const QFontMetrics metrics = m_painter.fontMetrics();
        if (track.kind == TrackKind::Process || track.kind == TrackKind::Thread) {
            const QString id = QString::number(track.id);
            m_painter.setPen(isKept ? theme().muted : theme().disabled);
            m_painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter, id);
            rect.adjust(track.isNested ? indent : 0, 0, -metrics.horizontalAdvance(id) - gap, 0);
        }
        m_painter.setPen(isKept ? theme().text : theme().disabled);
        m_painter.drawText(
            rect, Qt::AlignVCenter,
            metrics.elidedText(trackName(m_scene.profile->recording(), track), Qt::ElideLeft, rect.width()));
    }

    void paintHeatMap() {
        const HeatMap& map = m_scene.heatMap;
        if (map.cells.empty())
            return;
        paintImage(heatImage(map, m_canvas.selectedRange()),
                   {map.start, map.start + (map.columnCount * map.columnLength) - 1}, m_plot.top(), m_plot.height());
        if (double(map.columnLength) >= gap * m_canvas.axis().timePerPixel()) {
            for (int column = 1; column < map.columnCount; ++column)
                m_painter.fillRect(QRectF(edgeAt(map.rangeOf(column, 0).from), m_plot.top(), 1, m_plot.height()),
                                   theme().surface);
        }
        const QRect labels(sideMargin, m_plot.top(), m_plot.left() - sideMargin - gap, m_plot.height());
        m_painter.setPen(theme().muted);
        m_painter.drawText(labels, Qt::AlignRight | Qt::AlignTop, '+' + formatMoment(HeatMap::second, HeatMap::second));
        m_painter.drawText(labels, Qt::AlignRight | Qt::AlignBottom, '+' + formatMoment(0, HeatMap::second));
        m_painter.drawText(labels, Qt::AlignVCenter, TimelineCanvas::tr("Subsecond offset"));
    }

    // The heat map dims its own cells, since a range is no rectangle there.
    void paintSelectedRange() {
        const auto range = m_canvas.selectedRange();
        if (!range)
            return;
        const double left = edgeAt(range->from);
        const double right = std::max(edgeAt(range->to), left + 1);
        m_painter.setClipRect(m_plot.adjusted(0, -m_plot.top(), 0, 0));
        m_painter.fillRect(QRectF(left, 0, right - left, m_all.top()), theme().selection);
        if (!m_canvas.showsHeatMap()) {
            const QColor veil = translucent(theme().surface, 0.62F);
            m_painter.fillRect(QRectF(0, m_all.top(), left, m_all.height()), veil);
            m_painter.fillRect(QRectF(right, m_all.top(), m_all.right() + 2 - right, m_all.height()), veil);
            for (const double edge : {left, right - 1})
                m_painter.fillRect(QRectF(edge, 0, 1, m_plot.bottom() + 1), theme().accent);
        }
        m_painter.setClipping(false);
    }

    const TimelineCanvas& m_canvas;
    const TimelineScene& m_scene;
    QRect m_plot;
    QRect m_all;  // with the memory track
    QPainter m_painter;
};

}  // namespace

void paintTimeline(const TimelineCanvas& canvas) {
    TimelinePainter(canvas).paint();
}

}  // namespace ember
