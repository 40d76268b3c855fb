#include "ui/features/memory/memory_chart.h"

#include "core/features/memory/memory_bands.h"
#include "core/features/memory/memory_report.h"
#include "core/features/timeline/memory_track.h"
#include "core/query/filter/time_labels.h"
#include "core/table/units.h"
#include "ui/features/memory/chart_title.h"
#include "ui/kit/charts/time_ruler.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ember {
namespace {

constexpr int axisGap = 8;
constexpr int peakRadius = 3;

}  // namespace

MemoryChart::MemoryChart() {
    setAccessibleName(tr("In use over time"));
}

void MemoryChart::setContent(std::shared_ptr<const Profile> profile, const MemoryUsage* usage) {
    m_profile = std::move(profile);
    m_usage = usage;
    m_highest = hasPoints() ? std::ranges::max(usage->history.totals) : 0;
    update();
}

QRect MemoryChart::plot() const {
    const int labels = fontMetrics().horizontalAdvance("8888 MiB") + axisGap;
    return rect().adjusted(labels, chartTitleHeight(*this) + peakRadius, -peakRadius, -rulerHeight(fontMetrics()));
}

int MemoryChart::yOf(Weight bytes) const {
    return plot().bottom() + 1 - qRound(shareOf(bytes, m_highest) * plot().height());
}

std::optional<MemoryChart::Spot> MemoryChart::spotAt(QPoint position) const {
    if (!hasPoints() || !plot().contains(position))
        return std::nullopt;
    const MemoryHistory& history = m_usage->history;
    Spot spot{history.highestPoints(plot().width())[position.x() - plot().left()]};
    for (Weight top = 0; spot.band < history.bands.size(); ++spot.band) {
        top += history.bands[spot.band][spot.point];
        if (position.y() >= yOf(top))
            break;
    }
    return spot;
}

std::optional<MemoryOwnerId> MemoryChart::ownerAt(QPoint position) const {
    const std::optional<Spot> spot = spotAt(position);
    if (!spot || spot->band >= m_usage->history.owners.size())
        return std::nullopt;
    return m_usage->history.owners[spot->band];
}

QString MemoryChart::tooltipOf(Spot spot) const {
    const MemoryHistory& history = m_usage->history;
    const Event& event = m_usage->leadingEvent(m_profile->recording());
    const Weight total = history.totals[spot.point];
    QString rows;
    for (std::size_t band = history.bands.size(); band-- > 0;) {
        const Weight bytes = history.bands[band][spot.point];
        if (bytes == 0)
            continue;
        const QString amount = formatWeight(event, bytes).toHtmlEscaped();
        const QString swatch = QString("<span style='color:%1'>■</span>")
                                   .arg(toColor(fillOfBand(history, band, theme().appearance)).name());
        rows += tooltip::row(bandLabel(m_profile->recording(), *m_usage, band),
                             band == spot.band ? "<b>" + amount + "</b>" : amount,
                             formatPercent(bytes, total) + ' ' + swatch);
    }
    const Nanoseconds step = TimeAxis{history.range, plot().width()}.roundStep(1);
    return tooltip::heading(formatWeight(event, total),
                            tr("in use at %1").arg(formatMoment(history.times[spot.point], step))) +
           tooltip::table(rows);
}

bool MemoryChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const std::optional<Spot> spot = spotAt(help.pos());
    QToolTip::showText(help.globalPos(), spot ? tooltipOf(*spot) : QString(), this);
    return true;
}

void MemoryChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<MemoryOwnerId> owner = ownerAt(event->pos()); owner && event->button() == Qt::LeftButton)
        emit ownerClicked(*owner);
    else
        event->ignore();
}

void MemoryChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<MemoryOwnerId> owner = ownerAt(event->pos()); owner && event->button() == Qt::LeftButton)
        emit ownerOpened(*owner);
}

void MemoryChart::paintEvent(QPaintEvent*) {
    if (!hasPoints() || plot().isEmpty())
        return;
    const MemoryHistory& history = m_usage->history;
    std::vector<LegendEntry> legend;
    for (std::size_t band = 0; band < history.bands.size(); ++band) {
        if (std::ranges::max(history.bands[band]) > 0)
            legend.push_back(
                {bandLabel(m_profile->recording(), *m_usage, band), fillOfBand(history, band, theme().appearance)});
    }
    QPainter painter(this);
    paintChartTitle(painter, *this, legend);
    paintTimeRuler(painter, {plot().left(), plot().bottom(), plot().width(), rulerHeight(fontMetrics())},
                   {history.range, plot().width()});
    painter.fillRect(plot().left(), yOf(0), plot().width(), 1, theme().line);
    if (m_highest == 0)
        return;
    paintGrid(painter);
    paintBands(painter);
    paintPeak(painter);
}

void MemoryChart::paintGrid(QPainter& painter) const {
    const int line = fontMetrics().height();
    const Weight step =
        std::max<Weight>(roundBytesBelow(m_highest / std::clamp(plot().height() / (3 * line), 1, 4)), 1);
    painter.setPen(theme().muted);
    for (Weight index = 1; index <= m_highest / step; ++index) {
        const int y = yOf(index * step);
        painter.fillRect(plot().left(), y, plot().width(), 1, theme().hover);
        painter.drawText(QRect(0, y - (line / 2), plot().left() - axisGap, line), Qt::AlignRight | Qt::AlignVCenter,
                         sizeClassLabel(index * step));
    }
}

void MemoryChart::paintBands(QPainter& painter) const {
    const MemoryHistory& history = m_usage->history;
    const std::vector<std::size_t> points = history.highestPoints(plot().width());
    const int left = plot().left();
    std::vector<Weight> tops(points.size());
    for (std::size_t band = 0; band < history.bands.size(); ++band) {
        const QColor fill = toColor(fillOfBand(history, band, theme().appearance));
        for (std::size_t column = 0; column < points.size(); ++column) {
            const int bottom = yOf(tops[column]);
            const int top = yOf(tops[column] += history.bands[band][points[column]]);
            painter.fillRect(left + int(column), top, 1, bottom - top, fill);
        }
    }
}

void MemoryChart::paintPeak(QPainter& painter) const {
    if (!m_usage->peakTime)
        return;
    const MemoryHistory& history = m_usage->history;
    const QPointF peak(plot().left() + TimeAxis{history.range, plot().width()}.xAt(*m_usage->peakTime),
                       yOf(history.totals[history.pointAt(*m_usage->peakTime)]));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawEllipse(peak, peakRadius, peakRadius);
}

}  // namespace ember
