#pragma once

#include "ui/features/counters/count_runs.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace ember {

class EmptyView;
class IntervalChart;
class NodeTree;
class PassageView;
class ShareBar;

// The top-down tab: the bar, the tree, the selected node's explanation, and the actions for it.
class TopDownTab : public QStackedWidget {
    Q_OBJECT
public:
    explicit TopDownTab(CountRuns& runs);

signals:
    void recordingRequested(const ember::TopDownNode* node);
    void exampleRequested();
    void setupRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeExplanation();
    void showView();
    void showEmpty();
    void showBreakdown();
    void showNode();
    void showChart();
    void offerActions();
    const Breakdown* breakdown() const;

    CountRuns& m_runs;
    EmptyView* m_empty;
    QLabel* m_verdict;
    QComboBox* m_scopes;
    ShareBar* m_bar;
    NodeTree* m_tree;
    PassageView* m_explanation;
    QPushButton* m_drill;
    QPushButton* m_drillAll;
    QPushButton* m_find;
    QLabel* m_chartTitle;
    IntervalChart* m_chart;
    std::optional<SecondsRange> m_zoom;
};

}  // namespace ember
