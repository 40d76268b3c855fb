#pragma once

#include "core/history/run_report.h"
#include "ui/session/session.h"

#include <QFileSystemWatcher>
#include <QFrame>
#include <QTimer>

#include <set>

class QLabel;
class QToolButton;

namespace ember {

class DiagnosticView;
class LinkRow;
class RunListView;
class TrendChart;

// The history beside the views: the trend of the open run's program, and every run, to open, pin, annotate or delete.
// It follows the changes that other windows and the command line make.
class RunsPanel final : public QFrame {
    Q_OBJECT

public:
    RunsPanel(Session& session, QAction& toggle);

    // Opens it against its program's pinned run, if there is one.
    void openNewRun(const Path& recording);
    // Appears if there is now something to compare that run with, or too much to keep.
    void noteNewRun(const Path& recording);

signals:
    void summaryChanged(const QString& summary);  // empty without runs

private:
    struct Content {
        std::vector<Run> runs;
        std::vector<Run> trendRuns;  // the oldest first
        Trend trend;
    };

    QLayout* makeHeading();
    QLayout* makeButtons();
    void refresh();
    void setContent(Content content);
    void followSelectedFunction();
    void summarizeNext();
    void enableButtons();

    void open(const Run& run);
    void togglePin(const Run& run);
    void editNote(const Run& run);
    void askToDelete(const std::vector<Run>& runs);
    void change(const std::function<void()>& work);

    Session* m_session;
    QAction* m_toggle;
    TrendChart* m_trend;
    RunListView* m_list;
    LinkRow* m_tooLarge;
    DiagnosticView* m_failure;
    QLabel* m_summary;
    QToolButton* m_note = nullptr;
    QToolButton* m_compare = nullptr;
    QToolButton* m_delete = nullptr;

    std::optional<TrackedFunction> m_function;
    std::set<Path> m_summarized;  // also those that cannot be opened, which are not tried again
    QFileSystemWatcher m_watcher;
    QTimer m_changePause;
    LatestJob m_listing;
    LatestJob m_summarizing;
    LatestJob m_opening;
    LatestJob m_appearing;
};

}  // namespace ember
