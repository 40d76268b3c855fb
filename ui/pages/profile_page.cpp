#include "ui/pages/profile_page.h"

#include "core/present/event_names.h"
#include "ui/pages/status_line.h"
#include "ui/pages/view_page.h"
#include "ui/widgets/empty_view.h"

#include <QBoxLayout>
#include <QTabBar>

namespace ember {

ProfilePage::ProfilePage(Session& session)
    : m_session(&session),
      m_tabs(new QTabBar),
      m_controls(new QStackedWidget),
      m_views(new QStackedWidget),
      m_legends(new QStackedWidget),
      m_noSamples(new EmptyView) {
    m_views->addWidget(m_noSamples);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeViewBar());
    column->addWidget(m_views, 1);
    column->addWidget(new StatusLine(session, m_legends));

    connect(m_tabs, &QTabBar::currentChanged, this, &ProfilePage::showCurrentView);
    connect(&session, &Session::profileChanged, this, &ProfilePage::showCurrentView);
}

QWidget* ProfilePage::makeViewBar() {
    m_tabs->setObjectName("views");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);

    auto* bar = new QFrame;
    bar->setObjectName("viewBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 0, 8, 0);
    row->addWidget(m_tabs, 1);
    row->addWidget(m_controls);
    return bar;
}

void ProfilePage::addView(ViewPage* view) {
    m_views->insertWidget(m_tabs->count(), view);
    m_controls->addWidget(view->controls());
    m_legends->addWidget(view->legend());
    m_tabs->addTab(view->title());
}

void ProfilePage::showView(ViewPage* view) {
    m_tabs->setCurrentIndex(m_views->indexOf(view));
    setFocus();
}

void ProfilePage::showCurrentView() {
    const auto& profile = m_session->profile();
    const bool isEmpty = profile && profile->costs().all() == 0;
    if (isEmpty)
        explainLackOfSamples(*profile);
    m_views->setCurrentIndex(isEmpty ? m_tabs->count() : m_tabs->currentIndex());
    for (QStackedWidget* extras : {m_controls, m_legends}) {
        extras->setCurrentIndex(m_tabs->currentIndex());
        extras->setVisible(!isEmpty);
    }
    setFocusProxy(m_views->currentWidget());
}

void ProfilePage::explainLackOfSamples(const Profile& profile) {
    const Recording& recording = profile.recording();
    const EventId other = recording.defaultEvent();
    if (other != profile.filter().event && recording.events()[other].samples.size() > 0) {
        m_noSamples->setMessage({tr("No samples of this event"),
                                 tr("It did not happen often enough to be sampled. Another event has samples."),
                                 tr("Show %1").arg(eventTitle(recording, other)),
                                 [this, other] { m_session->showEvent(other); }});
    } else {
        m_noSamples->setMessage({tr("This recording has no samples"),
                                 tr("The program may have ended at once, or only waited. Record it for longer, or "
                                    "at a higher frequency."),
                                 tr("Record…"), [this] { emit recordingRequested(); }});
    }
}

}  // namespace ember
