#include "ui/kit/charts/axes.h"

#include <QCategoryAxis>

#include <cmath>

namespace ember {

double roundStep(double length, int steps) {
    const double power = std::pow(10, std::floor(std::log10(length / steps)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power * steps >= length)
            return factor * power;
    }
    return 10 * power;
}

QCategoryAxis* labelledAxis(double from, double to, double step, const std::function<QString(double)>& labelOf) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setRange(from, to);
    axis->setStartValue(from - step);
    for (auto tick = std::int64_t(std::ceil(from / step)); double(tick) * step <= to; ++tick)
        axis->append(labelOf(double(tick) * step), double(tick) * step);
    return axis;
}

int decimalsOf(double step) {
    return std::max(0, int(std::ceil(-std::log10(step) - 1e-9)));
}

QCategoryAxis* secondsAxis(double from, double to) {
    const double step = roundStep(to - from, 6);
    QCategoryAxis* axis = labelledAxis(
        from, to, step, [step](double seconds) { return QLocale().toString(seconds, 'f', decimalsOf(step)) + " s"; });
    axis->setGridLineVisible(false);
    return axis;
}

}  // namespace ember
