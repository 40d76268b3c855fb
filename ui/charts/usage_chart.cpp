#include "ui/charts/usage_chart.h"

#include "core/base/tr.h"
#include "core/present/units.h"
#include "ui/widgets/cell_delegate.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QLineSeries>

#include <cmath>

namespace ember {
namespace {

constexpr double nanosecondsPerSecond = 1e9;

// 1, 2 or 5 times a power of ten, so that `length` holds at most `steps` of them.
double roundStep(double length, int steps) {
    const double power = std::pow(10, std::floor(std::log10(length / steps)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power * steps >= length)
            return factor * power;
    }
    return 10 * power;
}

// Unlike a QValueAxis, it takes labels in our own units.
QCategoryAxis* labelledAxis(double from, double to, double step, const std::function<QString(double)>& labelOf) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setRange(from, to);
    axis->setStartValue(from - step);
    for (auto tick = std::int64_t(std::ceil(from / step)); double(tick) * step <= to; ++tick)
        axis->append(labelOf(double(tick) * step), double(tick) * step);
    return axis;
}

}  // namespace

void UsageChart::setContent(const Event& event, const Usage& usage) {
    m_isTime = event.unit == Unit::Time;
    m_points.clear();
    const auto addPoint = [&](double slice, Weight weight) {
        const double time = double(usage.range.from) + slice * usage.sliceLength();
        m_points << QPointF(time, double(weight) * nanosecondsPerSecond / usage.sliceLength());
        m_points.back().rx() /= nanosecondsPerSecond;
    };
    if (!usage.weights.empty()) {
        addPoint(0, usage.weights.front());
        for (std::size_t slice = 0; slice < usage.weights.size(); ++slice)
            addPoint(double(slice) + 0.5, usage.weights[slice]);
        addPoint(double(usage.weights.size()), usage.weights.back());
    }
    redraw();
}

void UsageChart::draw() {
    if (m_points.isEmpty())
        return;
    auto* area = new QAreaSeries;
    auto* curve = new QLineSeries(area);
    curve->replace(m_points);
    area->setUpperSeries(curve);
    area->setPen(Qt::NoPen);
    area->setBrush(costFill());

    const double from = m_points.front().x();
    const double to = m_points.back().x();
    const double timeStep = roundStep(to - from, 6);
    QCategoryAxis* time = labelledAxis(from, to, timeStep, [timeStep](double seconds) {
        const int decimals = std::max(0, int(std::ceil(-std::log10(timeStep) - 1e-9)));
        return QLocale().toString(seconds, 'f', decimals) + " s";
    });
    time->setGridLineVisible(false);

    const double oneCpu = nanosecondsPerSecond;
    const double peak = std::max(std::ranges::max(m_points, {}, &QPointF::y).y(), m_isTime ? oneCpu : 5);
    const double step = roundStep(peak, 6);
    plot(area, time, labelledAxis(0, std::ceil(peak / step) * step, step, [&](double rate) {
             if (m_isTime)
                 return Tr::tr("%1%").arg(formatCount(std::llround(100 * rate / oneCpu)));
             return formatBareWeight({}, std::llround(rate));
         }));
}

}  // namespace ember
