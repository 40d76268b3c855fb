#include "ui/features/waits/duration_histogram.h"

#include "core/features/waits/wait_report.h"
#include "core/table/units.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace ember {

void DurationHistogram::setDurations(const Durations& durations) {
    m_durations = durations;
    setAccessibleDescription(layOutColumns(latencyHistogramColumns(durations)).remove(u'█').simplified());
    update();
}

QSize DurationHistogram::sizeHint() const {
    return {int(Durations::bucketCount) * (fontMetrics().horizontalAdvance("< 100 ms") + 6),
            6 * fontMetrics().height()};
}

void DurationHistogram::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int step = width() / int(Durations::bucketCount);
    const int floor = height() - line - 3;
    const std::uint64_t most = std::ranges::max(m_durations.histogram);
    painter.fillRect(0, floor, step * int(Durations::bucketCount), 1, theme().line);
    for (std::size_t bucket = 0; bucket < Durations::bucketCount; ++bucket) {
        const int left = step * int(bucket);
        const std::uint64_t count = m_durations.histogram.at(bucket);
        painter.setPen(theme().muted);
        painter.drawText(QRect(left, floor + 3, step, line), Qt::AlignCenter, latencyBucketLabel(bucket));
        if (count == 0)
            continue;
        const int bar = std::max(2, int(shareOf(count, most) * (floor - line)));  // keeps the rare long ones visible
        painter.fillRect(left + 4, floor - bar, step - 8, bar, costFill());
        painter.setPen(theme().text);
        painter.drawText(QRect(left, floor - bar - line, step, line), Qt::AlignCenter, formatCount(count));
    }
}

}  // namespace ember
