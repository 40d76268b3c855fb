#pragma once

#include "ui/features/timeline/moment_follower.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace ember {

class TimelineWidget;

// The timeline of a session, with its controls. It hides itself where the samples have no times. Its `actions()` resize
// it.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    // `views` is the area below, for which it leaves room.
    TimelinePanel(Session& session, QWidget* views);

    QAction* toggleAction() const { return m_toggle; }
    void setInLineWithViews(bool isInLine);  // so that it ends where they do
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool eventFilter(QObject*, QEvent* event) override;

private:
    QWidget* makeControls();
    void addResizing(QGridLayout& layers);
    void chooseHeight(int height);
    void fitToViews();
    void connectTimeline();
    void connectMoments();
    void startOver();
    void showProfile();
    void refresh();

    void glideTo(Filter filter, bool continuesDrag);

    Session* m_session;
    QWidget* m_views;
    TimelineWidget* m_timeline;
    QComboBox* m_mode;
    QLineEdit* m_search;
    QAction* m_toggle;
    int m_chosenHeight = 0;  // 0 while it fits its tracks
    bool m_isInLine = false;
    MomentFollower m_follower;
    LatestJob m_job;
};

}  // namespace ember
