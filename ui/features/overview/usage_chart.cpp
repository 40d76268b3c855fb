#include "ui/features/overview/usage_chart.h"

#include "core/base/tr.h"
#include "core/table/units.h"
#include "ui/kit/charts/axes.h"
#include "ui/kit/table/cell_delegate.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QLineSeries>

#include <cmath>

namespace ember {
namespace {

constexpr double nanosecondsPerSecond = 1e9;

}  // namespace

void UsageChart::setContent(const Event& event, const Usage& usage) {
    m_isTime = event.unit == Unit::Time;
    m_countsThreads = event.samples.hasDuration;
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

    QCategoryAxis* time = secondsAxis(m_points.front().x(), m_points.back().x());
    const double oneCpu = nanosecondsPerSecond;
    const double peak = std::max(std::ranges::max(m_points, {}, &QPointF::y).y(), m_isTime ? oneCpu : 5);
    const double step = roundStep(peak, 6);
    plot(area, time, labelledAxis(0, std::ceil(peak / step) * step, step, [&](double rate) {
             if (m_countsThreads)
                 return formatDecimal(rate / oneCpu, step < oneCpu ? 1 : 0);
             if (m_isTime)
                 return Tr::tr("%1%").arg(formatCount(std::llround(100 * rate / oneCpu)));
             return formatBareWeight({}, std::llround(rate));
         }));
}

}  // namespace ember
