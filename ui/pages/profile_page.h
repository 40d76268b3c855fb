#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace ember {

class EmptyView;
class ViewPage;

// What the window shows while a recording is open: a row of tabs, the current view, and the status line.
class ProfilePage : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePage(Session& session);

    void addView(ViewPage* view);
    void showView(ViewPage* view);

signals:
    void recordingRequested();

private:
    QWidget* makeViewBar();
    void showCurrentView();
    void explainLackOfSamples(const Profile& profile);

    Session* m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_controls;
    QStackedWidget* m_views;  // one for each tab, then m_noSamples
    QStackedWidget* m_legends;
    EmptyView* m_noSamples;
};

}  // namespace ember
