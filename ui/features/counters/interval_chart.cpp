#include "ui/features/counters/interval_chart.h"

#include "core/features/counters/count_colors.h"
#include "core/features/counters/count_report.h"
#include "core/table/units.h"
#include "ui/kit/charts/axes.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QLineSeries>

#include <cmath>
#include <numeric>

namespace ember {
namespace {

constexpr std::size_t maxListedValues = 6;
constexpr double zoomPerStep = 0.8;
constexpr int maxPoints = 4000;  // in all lines together

QString axisLabel(double value, double step, const QString& unit) {
    constexpr std::array prefixes{"", " k", " M", " G", " T", " P", " E"};
    const int thousands = std::clamp(int(std::log10(step)) / 3, 0, int(prefixes.size()) - 1);
    const double scale = std::pow(1000, thousands);
    const QString number =
        formatDecimal(value / scale, decimalsOf(step / scale)) + (value == 0 ? "" : prefixes.at(thousands));
    return unit == "%" ? Tr::tr("%1%").arg(number) : number;
}

// A polyline for each run of steps without a gap.
QList<QList<QPointF>> linesOf(const std::vector<CountStep>& steps) {
    QList<QList<QPointF>> lines{{}};
    for (const auto& [from, to, value] : steps) {
        if (!std::isnan(value))
            lines.back() << QPointF(from, value) << QPointF(to, value);
        else if (!lines.back().isEmpty())
            lines.emplaceBack();
    }
    return lines;
}

QLineSeries* lineThrough(const QList<QPointF>& points, QObject* parent = nullptr) {
    auto* line = new QLineSeries(parent);
    line->replace(points);
    return line;
}

}  // namespace

IntervalChart::IntervalChart(Look look) : m_look(look), m_overlay(new QWidget(this)) {
    setFocusPolicy(Qt::StrongFocus);
    m_overlay->setObjectName("glass");
    m_overlay->setMouseTracking(true);
    m_overlay->setCursor(Qt::CrossCursor);
    m_overlay->installEventFilter(this);
    setFixedHeight((look == Look::Lines ? 10 : 12) * fontMetrics().height());
}

void IntervalChart::setContent(std::vector<CountSeries> series, SecondsRange range) {
    m_series = std::move(series);
    m_range = range;
    redraw();
}

QColor IntervalChart::colorOf(std::size_t index) const {
    return toColor(m_look == Look::Stacked ? fillOf(*m_series[index].node, theme().appearance)
                                           : lineColor(index, theme().appearance));
}

void IntervalChart::draw() {
    if (m_series.empty() || m_range.to <= m_range.from)
        return;
    QList<QAbstractSeries*> drawn;
    double least = 0;
    double most = 0;
    std::map<double, double> heights;  // of the stack so far, by the start of a step
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        QList<QPointF> lower;
        std::vector<CountStep> steps =
            stepsOf(m_series[index], m_range, std::clamp(maxPoints / 2 / int(m_series.size()), 30, 400));
        for (auto& [from, to, value] : steps) {
            if (m_look == Look::Stacked) {
                lower << QPointF(from, heights[from]) << QPointF(to, heights[from]);
                value = heights[from] += std::fmax(value, 0);
            }
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
        for (const QList<QPointF>& points : linesOf(steps)) {
            if (m_look == Look::Stacked) {
                auto* area = new QAreaSeries;
                area->setUpperSeries(lineThrough(points, area));
                area->setLowerSeries(lineThrough(lower, area));
                area->setPen(QPen(Qt::transparent));
                area->setBrush(colorOf(index));
                drawn << area;
            } else {
                QLineSeries* line = lineThrough(points);
                line->setPen(QPen(colorOf(index), 1.6));
                drawn << line;
            }
        }
    }
    const double top = m_look == Look::Stacked && most < 103 ? std::min(most, 100.0) : most;
    const double step = roundStep(top > least ? top - least : 1, 5);
    QCategoryAxis* time = secondsAxis(m_range.from, m_range.to);
    QCategoryAxis* values =
        labelledAxis(std::floor(least / step) * step, std::max(std::ceil(top / step), 1.0) * step, step,
                     [&](double value) { return axisLabel(value, step, m_series.front().unit); });
    for (QAbstractSeries* series : drawn)
        plot(series, time, values);
}

// A fixed plot area aligns the time axes of several charts.
void IntervalChart::resizeEvent(QResizeEvent* event) {
    const int line = fontMetrics().height();
    chart().setPlotArea(rect().adjusted(4 * line, line / 2 + 2, -2 * line, -2 * line));
    m_overlay->setGeometry(rect());
    ChartWidget::resizeEvent(event);
    redraw();  // or the axes would not move
}

double IntervalChart::secondsAt(double x) const {
    const QRectF area = chart().plotArea();
    return std::lerp(m_range.from, m_range.to, std::clamp((x - area.left()) / area.width(), 0.0, 1.0));
}

double IntervalChart::xOf(double seconds) const {
    const QRectF area = chart().plotArea();
    return area.left() + area.width() * (seconds - m_range.from) / (m_range.to - m_range.from);
}

void IntervalChart::setPointer(std::optional<double> seconds) {
    m_pointer = seconds;
    m_overlay->update();
}

QStringList IntervalChart::valuesAtPointer() const {
    QStringList lines;
    for (std::size_t index = 0; m_pointer && index < std::min(m_series.size(), maxListedValues); ++index) {
        const CountSeries& series = m_series[index];
        const std::optional<CountStep> step = stepAt(series, *m_pointer);
        if (lines.isEmpty())
            lines << tr("%1 to %2 s")
                         .arg(formatDecimal(step ? step->from : *m_pointer, 3),
                              formatDecimal(step ? step->to : *m_pointer, 3));
        const QString value = step && !std::isnan(step->value)
                                  ? (series.isCounter ? formatCounted : formatAmount)(step->value, series.unit)
                                  : tr("not counted");
        lines << (m_look == Look::Stacked ? series.title + "  " + value : series.scope + "  " + value).trimmed();
    }
    return lines;
}

void IntervalChart::paintPointer() {
    const QStringList lines = valuesAtPointer();
    if (lines.isEmpty())
        return;
    QPainter painter(m_overlay);
    const QRectF area = chart().plotArea();
    const double x = xOf(*m_pointer);
    if (m_dragStart) {
        QColor tint = theme().accent;
        tint.setAlpha(50);
        painter.fillRect(QRectF(xOf(*m_dragStart), area.top(), x - xOf(*m_dragStart), area.height()).normalized(),
                         tint);
    }
    painter.setPen(theme().muted);
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));

    const int line = fontMetrics().height();
    QRectF box(x + 8, area.top(), fontMetrics().size(0, lines.join('\n')).width() + 30, line * int(lines.size()) + 10);
    if (box.right() > area.right())
        box.moveRight(x - 8);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(box, 5, 5);
    for (int row = 0; row < lines.size(); ++row) {
        const QRectF cell(box.left() + 8, box.top() + 5 + row * line, box.width(), line);
        if (row > 0)
            painter.fillRect(QRectF(cell.left(), cell.center().y() - 4, 8, 8), colorOf(row - 1));
        painter.setPen(row == 0 ? theme().muted : theme().text);
        painter.drawText(cell.translated(row == 0 ? 0 : 14, 0), Qt::AlignVCenter, lines[row]);
    }
}

void IntervalChart::zoomAround(double seconds, double factor) {
    emit zoomRequested(SecondsRange{std::lerp(seconds, m_range.from, factor), std::lerp(seconds, m_range.to, factor)});
}

void IntervalChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const double pointer = m_pointer.value_or(std::midpoint(m_range.from, m_range.to));
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double step = (m_range.to - m_range.from) / (key == Qt::Key_Left ? -50 : 50);
        setPointer(std::max(m_range.from, std::min(pointer + step, m_range.to)));
        setAccessibleDescription(valuesAtPointer().join('\n'));
        emit pointerMoved(m_pointer);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoomAround(pointer, key == Qt::Key_Plus ? zoomPerStep : 1 / zoomPerStep);
    } else if (key == Qt::Key_Escape) {
        emit zoomRequested(std::nullopt);
    } else {
        ChartWidget::keyPressEvent(event);
    }
}

bool IntervalChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    const double x = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event)->position().x() : 0;
    switch (event->type()) {
    case QEvent::Paint:
        paintPointer();
        return true;
    case QEvent::MouseMove:
    case QEvent::Leave:
        setPointer(event->type() == QEvent::Leave ? std::nullopt : std::optional(secondsAt(x)));
        emit pointerMoved(m_pointer);
        return true;
    case QEvent::MouseButtonPress:
        m_dragStart = secondsAt(x);
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto start = std::exchange(m_dragStart, std::nullopt); start && std::abs(xOf(*start) - x) > 4)
            emit zoomRequested(SecondsRange{std::min(*start, secondsAt(x)), std::max(*start, secondsAt(x))});
        m_overlay->update();
        return true;
    case QEvent::MouseButtonDblClick:
        emit zoomRequested(std::nullopt);
        return true;
    case QEvent::Wheel:
        if (const auto* wheel = static_cast<QWheelEvent*>(event); wheel->modifiers().testFlag(Qt::ControlModifier)) {
            zoomAround(secondsAt(x), std::pow(zoomPerStep, wheel->angleDelta().y() / 120.0));
            return true;
        }
        return false;
    default:
        return false;
    }
}

}  // namespace ember
