#include "ui/features/waits/locks_panel.h"

#include "core/features/waits/lock_report.h"
#include "core/features/waits/pairing_notes.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/layouts.h"
#include "ui/kit/link_row.h"
#include "ui/session/profile_table.h"

namespace ember {
LocksPanel::LocksPanel(Session& session)
    : m_session(&session),
      m_howToRecord(new EmptyView),
      m_note(new LinkRow("lockNote", "warning")),
      m_table(new ProfileTable("locks", tr("Locks"))),
      m_waiters(new ProfileTable("lockWaiters", tr("Stacks that waited"))),
      m_releasers(new ProfileTable("lockReleasers", tr("Stacks that released"))),
      m_tables(makeTables()),
      m_update(*this, session, [this] { fill(); }),
      m_sitesUpdate(*this, session, [this] { fillSites(); }) {
    addWidget(m_tables);
    addWidget(m_howToRecord);
    setFocusProxy(m_table);
    m_waiters->setPlaceholder(tr("The recording has no stacks for these waits."));
    m_releasers->setPlaceholder(
        tr("No recorded stack woke its waiters. The kernel does so when a thread ends or a wait "
           "times out."));

    m_table->attach(session);
    connect(&session, &Session::documentChanged, this, [this] { m_selected.reset(); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::optional<int> row = m_table->onlySelectedRow())
            m_selected = {m_table->rowAt<Lock>(*row).pid, m_table->rowAt<Lock>(*row).address};
        m_waiters->clear();
        m_releasers->clear();
        m_sitesUpdate.request();
    });
    connect(m_table, &TableView::rowOpened, this, [this] {
        if (m_waiters->rowCount() > 0)
            openSource(m_waiters->rowAt<LockSite>(0));
    });
    for (ProfileTable* table : {m_waiters, m_releasers}) {
        table->attach(session, {.hasMenu = true, .selects = true});
        connect(table, &TableView::rowOpened, this,
                [this, table](int row) { openSource(table->rowAt<LockSite>(row)); });
    }
}

QWidget* LocksPanel::makeTables() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    for (ProfileTable* table : {m_table, m_waiters, m_releasers}) {
        table->enableSorting({}, TableView::Sorting::InPlace);
        splitter->addWidget(table);
    }
    splitter->setSizes({2000, 1000, 1000});

    return widgetWith(makeColumn(flush, {m_note, {splitter, 1}}));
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
    m_update.start(
        [](const Profile& profile) {
            const Recording& shown = profile.recording();
            const ColumnTable table = lockTable(shown, locksOf(shown, profile.filter()), guiStyle);
            return std::tuple(table, pairingNote(shown, Paired::Locks),
                              table.size() == 0 ? whyNone(shown, Paired::Locks).message() : QString());
        },
        [this](const std::shared_ptr<const Profile>& profile, std::tuple<ColumnTable, QString, QString> result) {
            auto& [table, note, whyEmpty] = result;
            m_note->setContent(note);
            m_table->setPlaceholder(whyEmpty);
            m_table->setContent(profile, std::move(table));
            restoreSelection();
        });
}

// Defaults to a lock with a known releaser: a join has none, and is seldom the problem however long it takes.
void LocksPanel::restoreSelection() {
    std::optional<int> row =
        m_table->findRow<Lock>([&](const Lock& lock) { return std::pair(lock.pid, lock.address) == m_selected; });
    if (!row)
        row = m_table->findRow<Lock>([](const Lock& lock) { return !lock.releasers.empty(); });
    for (ProfileTable* table : {m_waiters, m_releasers})
        table->setVisible(m_table->rowCount() > 0);
    if (m_table->rowCount() > 0)
        m_table->selectRow(row.value_or(0));
}

void LocksPanel::fillSites() {
    const std::optional<int> row = m_table->onlySelectedRow();
    if (!row)
        return;
    m_sitesUpdate.start(
        [lock = m_table->rowAt<Lock>(*row)](const Profile& profile, Progress& progress) {
            const Recording& recording = profile.recording();
            const LockSites sites = sitesOf(recording, {&lock, 1}, profile.ownership(), progress).front();
            return std::pair(lockStackTable(recording, lock, LockRole::Waited, sites.waiters, guiStyle),
                             lockStackTable(recording, lock, LockRole::Released, sites.releasers, guiStyle));
        },
        [this](const std::shared_ptr<const Profile>& profile, std::pair<ColumnTable, ColumnTable> tables) {
            m_waiters->setContent(profile, std::move(tables.first));
            m_releasers->setContent(profile, std::move(tables.second));
        });
}

void LocksPanel::openSource(LockSite site) {
    m_session->showWaitingLine(site.function(), std::move(site.line));
}

}  // namespace ember
