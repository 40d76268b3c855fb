#include "ui/features/memory/chart_title.h"

#include "ui/kit/legend.h"
#include "ui/kit/theme.h"

#include <QWidget>

namespace ember {

int chartTitleHeight(const QWidget& chart) {
    return chart.fontMetrics().height() + 12;
}

void paintChartTitle(QPainter& painter, const QWidget& chart, std::span<const LegendEntry> legend) {
    constexpr int gap = 20;
    QRect room(0, 0, chart.width(), chart.fontMetrics().height());
    QFont bold = chart.font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme().text);
    painter.drawText(room, Qt::AlignVCenter, chart.accessibleName());
    room.setLeft(painter.fontMetrics().horizontalAdvance(chart.accessibleName()) + gap);
    painter.setFont(chart.font());
    paintLegend(painter, room, legend);
}

}  // namespace ember
