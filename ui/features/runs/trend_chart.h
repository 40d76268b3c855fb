#pragma once

#include "core/history/run_report.h"

#include <QWidget>

namespace ember {

// A bar for each run of a program, from zero, with a line at the height of the pinned one.
class TrendChart final : public QWidget {
    Q_OBJECT

public:
    TrendChart();

    // `runs` are the oldest first. It hides itself unless there are at least two.
    void setContent(const QString& title, std::vector<Run> runs, Trend trend, const Path& open);
    const Trend& trend() const { return m_trend; }

signals:
    void runChosen(const ember::Run& run);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF slotOf(std::size_t run) const;
    std::optional<std::size_t> runAt(QPointF position) const;
    QString valueOf(std::size_t run) const;

    QString m_title;
    std::vector<Run> m_runs;
    Trend m_trend;
    std::size_t m_open = 0;  // past the end if none is
};

}  // namespace ember
