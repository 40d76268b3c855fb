#include "ui/features/waits/locks_panel.h"

#include "core/features/waits/lock_report.h"
#include "core/features/waits/pairing_notes.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/link_row.h"
#include "ui/kit/table/column_view.h"
#include "ui/session/function_menu.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ember {
namespace {

struct LockList {
    std::vector<Lock> locks;
    SortableColumns columns;
    QString note;
};

std::vector<FunctionId> functionsOf(std::span<const LockPlace> places) {
    std::vector<FunctionId> functions(places.size());
    std::ranges::transform(places, functions.begin(), &LockPlace::function);
    return functions;
}

}  // namespace

LocksPanel::LocksPanel(Session& session)
    : m_session(&session),
      m_howToRecord(new EmptyView),
      m_note(new LinkRow("lockNote", "warning")),
      m_table(new ColumnView("locks", tr("Locks"))),
      m_waiters(new ColumnView("lockWaiters", tr("Stacks that waited"))),
      m_releasers(new ColumnView("lockReleasers", tr("Stacks that released"))),
      m_tables(makeTables()),
      m_update(*this, session, [this] { fill(); }),
      m_placesUpdate(*this, session, [this] { fillPlaces(); }) {
    addWidget(m_tables);
    addWidget(m_howToRecord);
    setFocusProxy(m_table);
    m_waiters->setPlaceholder(tr("The recording has no stacks for these waits."));
    m_releasers->setPlaceholder(
        tr("No recorded stack woke its waiters. The kernel does so when a thread ends or a wait "
           "times out."));

    connect(&session, &Session::documentChanged, this, [this] {
        m_selected.reset();
        m_table->clear();
        m_locks.clear();
        showPlaces(nullptr, {});
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::optional<std::size_t> entry = m_table->selectedEntry())
            m_selected = {m_locks[*entry].pid, m_locks[*entry].address};
        showPlaces(nullptr, {});
        m_placesUpdate.request();
    });
    connect(m_table, &CostView::rowOpened, this, [this] {
        if (!m_places.waiters.empty())
            openSource(m_places.waiters.front());
    });
    followPlaces(m_waiters, m_places.waiters);
    followPlaces(m_releasers, m_places.releasers);
}

QWidget* LocksPanel::makeTables() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    for (ColumnView* table : {m_table, m_waiters, m_releasers})
        splitter->addWidget(table);
    splitter->setSizes({2000, 1000, 1000});

    auto* tables = new QWidget;
    auto* column = new QVBoxLayout(tables);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_note);
    column->addWidget(splitter, 1);
    return tables;
}

void LocksPanel::followPlaces(ColumnView* table, const std::vector<LockPlace>& places) {
    connect(table, &CostView::rowOpened, this,
            [this, table, &places](int row) { openSource(places[table->entryAt(row)]); });
    connect(table, &CostView::menuOpening, this, [this, table, &places](QMenu& menu, int row) {
        addFunctionActions(menu, *m_session, places[table->entryAt(row)].function());
    });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, table, &places] {
        if (const std::optional<std::size_t> entry = table->selectedEntry())
            m_session->select(places[*entry].function());
    });
}

void LocksPanel::fill() {
    const Recording& recording = m_session->profile()->recording();
    if (!isRecorded(recording, Paired::Locks)) {
        const Diagnostic absence = whyNone(recording, Paired::Locks);
        m_howToRecord->setMessage({tr("Locks were not recorded"), absence.cause + '\n' + absence.command,
                                   tr("Record Why It Is Waiting…"),
                                   [this] { emit m_session->waitRecordingRequested(); }});
        setCurrentWidget(m_howToRecord);
        return;
    }
    setCurrentWidget(m_tables);
    m_table->setPlaceholder(whyNone(recording, Paired::Locks).message());
    m_update.start(
        [](const Profile& profile) {
            LockList list{locksOf(profile.recording(), profile.filter())};
            list.columns = lockColumns(profile.recording(), list.locks);
            list.note = pairingNote(profile.recording(), Paired::Locks);
            return list;
        },
        [this](const std::shared_ptr<const Profile>& profile, LockList list) {
            m_note->setContent(list.note);
            m_table->setContent(profile, std::move(list.columns));
            m_locks = std::move(list.locks);
            restoreSelection();
        });
}

// A thread that waits for another to end is seldom the problem, however long it takes.
void LocksPanel::restoreSelection() {
    auto lock = std::ranges::find_if(m_locks,
                                     [&](const Lock& each) { return std::pair(each.pid, each.address) == m_selected; });
    if (lock == m_locks.end())
        lock = std::ranges::find_if(m_locks, [](const Lock& each) { return !each.releasers.empty(); });
    for (ColumnView* table : {m_waiters, m_releasers})
        table->setVisible(!m_locks.empty());
    if (!m_locks.empty())
        m_table->selectEntry(lock == m_locks.end() ? 0 : lock - m_locks.begin());
}

void LocksPanel::fillPlaces() {
    const std::optional<std::size_t> entry = m_table->selectedEntry();
    if (!entry)
        return;
    m_placesUpdate.start(
        [lock = m_locks[*entry]](const Profile& profile, Progress& progress) {
            return placesOf(profile.recording(), {&lock, 1}, profile.ownership(), progress).front();
        },
        [this](const std::shared_ptr<const Profile>& profile, LockPlaces places) {
            showPlaces(profile, std::move(places));
        });
}

void LocksPanel::showPlaces(const std::shared_ptr<const Profile>& profile, LockPlaces places) {
    m_waiters->clear();
    m_releasers->clear();
    m_places = std::move(places);
    if (!profile)
        return;
    const Recording& recording = profile->recording();
    m_waiters->setContent(profile, waiterColumns(recording, m_places.waiters), functionsOf(m_places.waiters));
    m_releasers->setContent(profile, releaserColumns(recording, m_places.releasers), functionsOf(m_places.releasers));
}

void LocksPanel::openSource(LockPlace place) {
    m_session->showWaitingLine(place.function(), std::move(place.line));
}

}  // namespace ember
