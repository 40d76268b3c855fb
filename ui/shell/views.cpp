#include "ui/shell/views.h"

#include "ui/features/branches/branches_page.h"
#include "ui/features/calltree/call_tree_page.h"
#include "ui/features/flame/flame_page.h"
#include "ui/features/functions/functions_page.h"
#include "ui/features/overview/finding_list.h"
#include "ui/features/overview/overview_page.h"
#include "ui/features/samples/samples_page.h"
#include "ui/features/source/source_page.h"
#include "ui/features/timeline/timeline_panel.h"
#include "ui/features/waits/waits_page.h"
#include "ui/shell/exporter.h"
#include "ui/shell/pages/inspector.h"
#include "ui/shell/pages/profile_page.h"

#include <QMenu>

namespace ember {

Views::Views(ProfilePage& page, Session& session, Search& search, SourceSettings& sources, Exporter& exporter,
             QMenu& menu)
    : QObject(&page) {
    auto* headline = new FindingList(session, FindingList::Form::Headline);
    auto* findings = new FindingList(session, FindingList::Form::Whole);
    auto* flame = new FlamePage(session, search, headline);
    auto* functions = new FunctionsPage(session, search);
    auto* callTree = new CallTreePage(session, search);
    auto* source = new SourcePage(session, sources);
    auto* waits = new WaitsPage(session);
    auto* samples = new SamplesPage(session);
    auto* branches = new BranchesPage(session);
    auto* overview = new OverviewPage(session, findings);
    exporter.follow(page, *flame);
    functions->addActions(exporter.tableActions());
    flame->addActions(exporter.graphActions());

    for (const FindingList* list : {headline, findings}) {
        connect(list, &FindingList::tableRequested, this, [&page, functions](Grouping grouping) {
            functions->setGrouping(grouping);
            page.showView(functions);
        });
        connect(list, &FindingList::callersRequested, this, [&page, callTree] {
            callTree->setDirection(Direction::BottomUp);
            page.showView(callTree);
        });
    }
    connect(&session, &Session::sourceRequested, source, [&page, source] { page.showView(source); });
    connect(source, &SourcePage::settingsRequested, this, &Views::settingsRequested);
    connect(&page, &ProfilePage::waitsRequested, waits, [&page, waits] { page.showView(waits); });
    connect(waits, &WaitsPage::flameGraphRequested, this, [&page, flame] { page.showView(flame); });
    connect(waits, &WaitsPage::recordingRequested, this, &Views::waitRecordingRequested);
    connect(overview, &OverviewPage::healthRequested, this, &Views::healthRequested);
    connect(flame, &FlamePage::functionsRequested, this, [&page, functions] { page.showView(functions); });
    connect(functions, &FunctionsPage::searchResetRequested, this, &Views::searchResetRequested);

    int key = Qt::Key_1;
    for (ViewPage* view :
         std::initializer_list<ViewPage*>{flame, functions, callTree, source, waits, samples, overview, branches}) {
        page.addView(view);
        QAction* show = menu.addAction(view->title(), Qt::CTRL | Qt::Key(key++), [this, &page, view] {
            emit viewChosen();
            page.showView(view);
        });
        connect(&session, &Session::profileChanged, view,
                [&session, view, show] { show->setEnabled(session.profile() && view->appliesTo(*session.profile())); });
    }

    auto* timeline = new TimelinePanel(session, flame->parentWidget());
    page.setTimeline(timeline);
    menu.addSeparator();
    menu.addAction(timeline->toggleAction());
    auto* inspector = new Inspector(session);
    page.setInspector(inspector);
    menu.addAction(inspector->makeToggle());
    menu.addAction(inspector->followAction());
}

}  // namespace ember
