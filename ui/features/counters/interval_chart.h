#pragma once

#include "core/features/counters/count_series.h"
#include "ui/kit/charts/chart_widget.h"
#include "ui/kit/theme.h"

namespace ember {

// A step chart of series with one unit. Hovering shows their values; dragging or Ctrl+wheel requests a zoom, and a
// double click resets it. The arrows, + and -, and Esc do the same.
class IntervalChart : public ChartWidget {
    Q_OBJECT
public:
    enum class Look : std::uint8_t { Lines, Stacked };

    explicit IntervalChart(Look look);

    void setContent(std::vector<CountSeries> series, SecondsRange range);
    void setPointer(std::optional<double> seconds);
    QStringList valuesAtPointer() const;  // the time, then a line for each series

signals:
    void pointerMoved(std::optional<double> seconds);
    void zoomRequested(std::optional<ember::SecondsRange> range);

protected:
    void draw() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QColor colorOf(std::size_t index) const;
    double secondsAt(double x) const;
    double xOf(double seconds) const;
    void zoomAround(double seconds, double factor);
    void paintPointer();

    Look m_look;
    std::vector<CountSeries> m_series;
    SecondsRange m_range;
    std::optional<double> m_pointer;
    std::optional<double> m_dragStart;
    QWidget* m_overlay;  // covers the chart, and takes mouse events
};

}  // namespace ember
