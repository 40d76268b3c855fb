#include "ui/kit/charts/chart_widget.h"

#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

#include <QAbstractAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegend>

namespace ember {

ChartWidget::ChartWidget() : m_chart(new QChart) {
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins(QMargins(0, fontMetrics().height() / 2, 0, 0));  // for the topmost label
    m_chart->setLocalizeNumbers(true);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);

    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFocusPolicy(Qt::NoFocus);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeColumn({}, {view}));
    setFixedHeight(13 * fontMetrics().height());
}

void ChartWidget::redraw() {
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    draw();
}

void ChartWidget::plot(QAbstractSeries* series, QAbstractAxis* bottom, QAbstractAxis* left) {
    m_chart->addSeries(series);
    if (m_chart->axes().isEmpty()) {
        m_chart->addAxis(bottom, Qt::AlignBottom);
        m_chart->addAxis(left, Qt::AlignLeft);
    }
    for (QAbstractAxis* axis : {bottom, left}) {
        series->attachAxis(axis);
        axis->setLineVisible(false);
        axis->setLabelsFont(font());
        axis->setLabelsColor(theme().muted);
        axis->setGridLinePen(QPen(theme().hover, 1));
        axis->setTruncateLabels(false);
    }
}

void ChartWidget::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redraw();
    QWidget::changeEvent(event);
}

}  // namespace ember
