#include "ui/features/runs/trend_chart.h"

#include "core/features/compare/change_text.h"
#include "core/table/plain_text.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ember {
namespace {

constexpr QMargins trendMargins{12, 2, 12, 10};

}  // namespace

TrendChart::TrendChart() {
    setObjectName("trend");
    setFixedHeight(5 * fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
    hide();
}

void TrendChart::setContent(const QString& title, std::vector<Run> runs, Trend trend, const Path& open) {
    m_title = title;
    m_runs = std::move(runs);
    m_trend = std::move(trend);
    m_open = std::ranges::find_if(m_runs, [&](const Run& run) { return run.isOf(open); }) - m_runs.begin();
    setAccessibleName(tr("Trend of %1").arg(printable(title)));
    setVisible(m_runs.size() > 1);
    update();
}

QRectF TrendChart::slotOf(std::size_t run) const {
    constexpr std::size_t fewestSlots = 8;
    const QRectF plot = rect().marginsRemoved(trendMargins).adjusted(0, fontMetrics().height() + 6, 0, 0);
    const double width = plot.width() / double(std::max(m_runs.size(), fewestSlots));
    return {plot.left() + (double(run) * width), plot.top(), width, plot.height()};
}

std::optional<std::size_t> TrendChart::runAt(QPointF position) const {
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (slotOf(run).contains(position))
            return run;
    }
    return std::nullopt;
}

QString TrendChart::valueOf(std::size_t run) const {
    const std::optional<double> value = run < m_runs.size() ? m_trend.values[run] : std::nullopt;
    return value ? formatMean(m_trend.event, *value) : QString();
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = rect().marginsRemoved(trendMargins);
    const QString value = valueOf(m_open);
    const int room = area.width() - fontMetrics().horizontalAdvance(value + "  ");
    const QString name = nameWithin(m_title.toStdString(), room / fontMetrics().averageCharWidth());
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::AlignLeft, fontMetrics().elidedText(name, Qt::ElideRight, room));
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignRight, value);
    painter.fillRect(rect().adjusted(0, height() - 1, 0, 0), theme().line);

    double greatest = 0;
    for (const std::optional<double>& cost : m_trend.values)
        greatest = std::max(greatest, cost.value_or(0));
    std::optional<double> pinnedTop;
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const std::optional<double> cost = m_trend.values[run];
        if (!cost)
            continue;
        QRectF bar = slotOf(run).adjusted(0, 0, -std::max(slotOf(run).width() / 5, 1.0), 0);
        bar.setTop(bar.bottom() - std::max(greatest > 0 ? bar.height() * *cost / greatest : 0, 1.0));
        painter.fillRect(bar, run == m_open ? theme().accent : translucent(theme().muted, 0.45F));
        pinnedTop = m_runs[run].isPinned ? bar.top() : pinnedTop;
    }
    painter.setPen(QPen(theme().text, 1, Qt::DashLine));
    if (pinnedTop)
        painter.drawLine(QLineF(area.left(), *pinnedTop, area.right(), *pinnedTop));
}

bool TrendChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    QString text = proseTooltip(tr("Select a function to see the trend of its total cost."));
    if (const std::optional<std::size_t> run = runAt(help.pos())) {
        const QString time = QLocale().toString(m_runs[*run].time, QLocale::ShortFormat);
        text = plainTooltip(printable((valueOf(*run) + "  " + time + "  " + m_runs[*run].note).trimmed()));
    }
    QToolTip::showText(help.globalPos(), text, this);
    return true;
}

void TrendChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> run = runAt(event->position()); run && event->button() == Qt::LeftButton)
        emit runChosen(m_runs[*run]);
}

}  // namespace ember
