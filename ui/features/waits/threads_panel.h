#pragma once

#include "core/features/waits/thread_waits.h"
#include "ui/session/background_update.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace ember {

class DurationHistogram;
class ElidedLabel;
class LinkRow;
class ProfileTable;

// The Waits page's table of threads, above a histogram of run-queue latencies: the selected thread's, or all.
class ThreadsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ThreadsPanel(Session& session);

    const ProfileTable& table() const { return *m_table; }

private:
    QWidget* makeLatencies();
    void fill();
    void followSelection();
    void restoreSelection();
    void showLatencies();
    void showOnTimeline(std::optional<IntervalId> latency);
    void fillMenu(QMenu& menu, int row);

    Session* m_session;
    ProfileTable* m_table;
    LinkRow* m_notes;
    ElidedLabel* m_subject;
    QLabel* m_summary;
    QToolButton* m_showWorst;
    DurationHistogram* m_histogram;
    Durations m_allLatencies;
    std::optional<IntervalId> m_worstOfAll;
    std::optional<ThreadId> m_selected;  // survives a change of filter or order
    std::optional<IntervalId> m_worst;
    BackgroundUpdate m_update;
};

}  // namespace ember
