#include "ui/shell/pages/profile_page.h"

#include "core/heap/heap_event.h"
#include "core/query/error_text.h"
#include "core/query/filter/default_event.h"
#include "core/query/views.h"
#include "core/table/event_names.h"
#include "ui/features/compare/compare_bar.h"
#include "ui/features/filters/filter_bar.h"
#include "ui/features/overview/finding_list.h"
#include "ui/features/timeline/timeline_panel.h"
#include "ui/kit/controls.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tab_stops.h"
#include "ui/session/view_page.h"
#include "ui/shell/pages/inspector.h"
#include "ui/shell/pages/status_line.h"

#include <QMenu>

namespace ember {
namespace {

constexpr auto splitterSetting = "window/splitter";

template <std::size_t... Index>
auto makePages(const PageContext& context, std::index_sequence<Index...> /*rows*/) {
    return std::array{makePage<ViewId(viewNames[Index])>(context)...};
}

}  // namespace

ProfilePage::ProfilePage(const PageContext& context)
    : m_session(&context.session),
      m_tabs(makeTabs("views", tr("Views"))),
      m_controls(new QStackedWidget),
      m_views(new QStackedWidget),
      m_legends(new QStackedWidget),
      m_headlines(new QStackedWidget),
      m_filterBar(new FilterBar(context.session, m_headlines)),
      m_splitter(makeSplitter(Qt::Horizontal, {m_views})),
      m_noSamples(new EmptyView) {
    Session& session = context.session;
    m_headlines->addWidget(new QWidget);
    m_headlines->addWidget(new FindingList(session, FindingList::Form::Headline));
    m_views->addWidget(m_noSamples);
    m_splitter->setStretchFactor(0, 1);

    QFrame* viewBar = frameWith("viewBar", makeRow({.margins = {7, 0, 8, 0}}, {{m_tabs, 1}, m_controls}));
    QBoxLayout* column = makeColumn(
        flush, {m_filterBar, new CompareBar(session), viewBar, {m_splitter, 1}, new StatusLine(session, m_legends)});
    setLayout(column);

    connect(m_filterBar, &FilterBar::finished, this, qOverload<>(&QWidget::setFocus));
    connect(m_tabs, &QTabBar::currentChanged, this, &ProfilePage::showCurrentView);
    connect(&session, &Session::viewReset, this, [this](bool isOtherFile) {
        if (isOtherFile)
            m_tabs->setCurrentIndex(0);
    });
    connect(&session, &Session::pageRequested, this, &ProfilePage::showPage);
    connect(&session, &Session::profileChanged, this, &ProfilePage::offerViews);

    for (ViewPage* view : makePages(context, std::make_index_sequence<viewNames.size()>()))
        addView(view);
    m_timeline = new TimelinePanel(session, m_views);
    column->insertWidget(0, m_timeline);
    m_inspector = new Inspector(session);
    m_splitter->addWidget(m_inspector);
    rememberSizes(*m_splitter, splitterSetting);
    arrangePanels();
}

void ProfilePage::addView(ViewPage* view) {
    m_views->insertWidget(m_tabs->count(), view);
    m_controls->addWidget(view->controls());
    m_legends->addWidget(view->legend());
    m_tabs->addTab(view->title());
    connect(view, &ViewPage::needsChanged, this, &ProfilePage::arrangePanels);
}

void ProfilePage::arrangePanels() {
    if (!m_inspector)  // the pages are still being made
        return;
    m_inspector->standBeside(currentView());
    m_timeline->setInLineWithViews(currentView().hasTimeRuler());
}

void ProfilePage::fillMenu(QMenu& menu) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        QAction* show = menu.addAction(viewAt(index).title(), this, [this, index] {
            emit viewChosen();
            showPage(viewNames.at(index));
        });
        if (Qt::Key_1 + index <= Qt::Key_9)
            show->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        connect(m_session, &Session::profileChanged, show, [this, index, show] {
            show->setEnabled(m_session->profile() && viewAt(index).appliesTo(*m_session->profile()));
        });
    }
    menu.addSeparator();
    menu.addActions({m_timeline->toggleAction(), m_inspector->toggleAction(), m_inspector->followAction()});
    menu.addActions(m_timeline->actions());
}

void ProfilePage::showPage(const std::string& name) {
    const auto index = int(std::ranges::find(viewNames, name) - viewNames.begin());
    if (index == m_tabs->count())
        return;
    if (m_tabs->isTabVisible(index))
        m_tabs->setCurrentIndex(index);
    setFocus();
}

std::string ProfilePage::currentPage() const {
    return viewNames.at(m_tabs->currentIndex());
}

// Qt's tab order is that of creation, but chips and links are created later.
void ProfilePage::orderFocus() {
    QWidgetList parts;
    for (int row = 0; row < layout()->count(); ++row)
        parts << layout()->itemAt(row)->widget();
    parts.insert(parts.indexOf(m_splitter), m_views);  // ahead of the inspector
    const auto partOf = [&](const QWidget* widget) {
        return std::ranges::find_if(parts, [&](const QWidget* part) { return part->isAncestorOf(widget); });
    };
    QWidgetList stops = tabStopsIn(*this);
    std::ranges::stable_sort(stops, {}, partOf);
    for (qsizetype stop = 1; stop < stops.size(); ++stop)
        setTabOrder(stops[stop - 1], stops[stop]);
}

ViewPage& ProfilePage::currentView() const {
    return viewAt(m_tabs->currentIndex());
}

ViewPage& ProfilePage::viewAt(int index) const {
    return dynamic_cast<ViewPage&>(*m_views->widget(index));
}

void ProfilePage::offerViews() {
    for (int index = 0; m_session->profile() && index < m_tabs->count(); ++index) {
        const bool applies = viewAt(index).appliesTo(*m_session->profile());
        if (!applies && index == m_tabs->currentIndex())
            m_tabs->setCurrentIndex(0);
        setTabVisible(*m_tabs, index, applies);
    }
    showCurrentView();
}

void ProfilePage::showCurrentView() {
    const auto& profile = m_session->profile();
    const bool isEmpty = profile && profile->costs().all() == 0 && currentView().needsSamples();
    if (isEmpty)
        explainLackOfSamples(*profile);
    m_views->setCurrentIndex(isEmpty ? m_tabs->count() : m_tabs->currentIndex());
    for (QStackedWidget* extras : {m_controls, m_legends}) {
        extras->setCurrentIndex(m_tabs->currentIndex());
        extras->setVisible(!isEmpty);
    }
    // A stack is as wide as its widest page, and that would take room from the tabs.
    for (int index = 0; index < m_controls->count(); ++index) {
        const bool isShown = index == m_tabs->currentIndex();
        m_controls->widget(index)->setSizePolicy(isShown ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                                 QSizePolicy::Preferred);
    }
    m_headlines->setCurrentIndex(currentView().wantsHeadline() ? 1 : 0);
    setFocusProxy(m_views->currentWidget());
    arrangePanels();
}

void ProfilePage::explainLackOfSamples(const Profile& profile) {
    const Recording& recording = profile.recording();
    const EventId other = defaultEvent(recording);
    const bool isExact = HeapEvent::of(profile.event()) && !isEstimated(profile.event());
    if (!profile.filter().steps.empty() && (profile.event().samples.size() > 0 || profile.selection().cut)) {
        const auto undo = [this] {
            Filter filter = m_session->view().filter;
            filter.steps.resize(filter.steps.size() - std::min<std::size_t>(filter.steps.size(), 1));
            m_session->canGoBack() ? m_session->goBack() : m_session->setFilter(filter);
        };
        const bool isGrowth = heapMeasureOf(profile.event()) == HeapMeasure::Growth;
        m_noSamples->setMessage({isGrowth ? tr("Nothing grew under these filters") : tr("No samples match the filters"),
                                 tr("Undo the last step, or remove one of the filters above."), tr("Undo"), undo});
    } else if (missedAllAllocations(profile.event())) {
        m_noSamples->setMessage({tr("No samples for this event"),
                                 explainMissedAllocations() + ' ' + adviceOnMissedAllocations(), tr("Record…"),
                                 [this] { emit m_session->remedyRequested(Diagnostic::Action::RecordAgain); }});
    } else if (other != profile.filter().event && recording.events()[other].samples.size() > 0) {
        m_noSamples->setMessage(
            {isExact ? tr("%1: none").arg(eventTitle(profile.event())) : tr("No samples for this event"),
             isExact ? tr("Every allocation was recorded, and none counts towards this event.")
                     : tr("This event did not occur often enough to be sampled. Another event has samples."),
             tr("Show %1").arg(eventTitle(recording, other)), [this, other] { m_session->showEvent(other); }});
    } else if (isExact) {
        m_noSamples->setMessage({tr("%1: none").arg(eventTitle(profile.event())),
                                 tr("Every allocation was recorded, and none counts towards this event.")});
    } else {
        m_noSamples->setMessage({tr("This recording has no samples"),
                                 tr("The program may have exited immediately, or spent all its time waiting. Record "
                                    "for longer, or at a higher sample rate."),
                                 tr("Record…"),
                                 [this] { emit m_session->remedyRequested(Diagnostic::Action::RecordMoreOften); }});
    }
}

}  // namespace ember
