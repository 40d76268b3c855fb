#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace ember {

class EmptyView;
class FilterBar;
class ViewPage;

// What the window shows while a recording is open: the timeline, the filter, a row of tabs,
// the current view with the inspector beside it, and the status line.
class ProfilePage : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePage(Session& session);

    void addView(ViewPage* view);  // in the order of `pageNames`
    void showPage(const std::string& name);
    std::string currentPage() const;
    void showView(ViewPage* view);
    void setTimeline(QWidget* timeline);
    void setInspector(QWidget* inspector);

    ViewPage& currentView() const;
    FilterBar& filterBar() const { return *m_filterBar; }
    void orderFocus();  // so that Tab goes from the top of the page to its bottom

signals:
    void recordingRequested();
    void waitsRequested();

private:
    QWidget* makeViewBar();
    ViewPage& viewAt(int index) const;
    void offerViews();
    void showCurrentView();
    void explainLackOfSamples(const Profile& profile);

    Session* m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_controls;
    QStackedWidget* m_views;  // one for each tab, then m_noSamples
    QStackedWidget* m_legends;
    QStackedWidget* m_headlines;
    FilterBar* m_filterBar;
    QSplitter* m_splitter;  // the views, then the inspector
    EmptyView* m_noSamples;
};

}  // namespace ember
