#pragma once

#include "ui/features/counters/count_runs.h"

#include <QWidget>

class QComboBox;
class QTabBar;

namespace ember {

class DiagnosticView;

// The current run in three tabs, with the choice of runs and the run's caveats.
class CountResults : public QWidget {
    Q_OBJECT
public:
    explicit CountResults(CountRuns& runs);

signals:
    void recordingRequested(const ember::TopDownNode* node);
    void exampleRequested();
    void setupRequested();

private:
    enum Tab : std::uint8_t { Counters, Intervals, Bottlenecks };

    QWidget* makeBar();
    int richestTab() const;
    void showRuns();
    void showCautions();

    CountRuns& m_runs;
    QTabBar* m_tabs;
    QComboBox* m_shown;
    QComboBox* m_baseline;
    QComboBox* m_family;
    DiagnosticView* m_cautions;
    std::size_t m_runsSeen = 0;
};

}  // namespace ember
