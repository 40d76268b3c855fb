#pragma once

#include <QWidget>

class QAbstractAxis;
class QAbstractSeries;
class QChart;

namespace ember {

// A Qt chart without title, legend or frame, which is drawn anew in each theme's colours.
class ChartWidget : public QWidget {
protected:
    ChartWidget();

    void redraw();
    virtual void draw() = 0;  // calls `plot`, if there is anything to show
    // The chart takes ownership of all three. Further series may share the axes.
    void plot(QAbstractSeries* series, QAbstractAxis* bottom, QAbstractAxis* left);
    QChart& chart() const { return *m_chart; }

    void changeEvent(QEvent* event) override;

private:
    QChart* m_chart;
};

}  // namespace ember
