#pragma once

#include "ui/features/counters/count_view.h"

#include <QStackedWidget>

class QBoxLayout;
class QLabel;
class QListWidget;

namespace ember {

class EmptyView;
class IntervalChart;

// A chart for each chosen figure or count, with a line for each scope. They share the time axis and the pointer.
class IntervalTab : public QStackedWidget {
    Q_OBJECT
public:
    IntervalTab();

    void setContent(const CountView& view);

signals:
    void setupRequested();

private:
    struct Panel {
        QLabel* title;
        IntervalChart* chart;
    };

    void offerSeries();
    void showCharts();
    Panel& panelAt(std::size_t index);

    std::vector<CountSeries> m_series;
    std::optional<SecondsRange> m_zoom;
    std::vector<Panel> m_panels;
    QListWidget* m_choices;
    QBoxLayout* m_column = nullptr;
    QLabel* m_hint;
    EmptyView* m_empty;
};

}  // namespace ember
