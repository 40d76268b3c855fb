#pragma once

#include "core/features/overview/usage.h"
#include "ui/kit/charts/chart_widget.h"

namespace ember {

// A filled curve of CPU use, where 100% is one busy CPU; for any other event, of its rate per second.
class UsageChart final : public ChartWidget {
    Q_OBJECT

public:
    void setContent(const Event& event, const Usage& usage);

private:
    void draw() override;

    QList<QPointF> m_points;  // seconds, and weight per second
    bool m_countsThreads = false;
    bool m_isTime = false;
};

}  // namespace ember
