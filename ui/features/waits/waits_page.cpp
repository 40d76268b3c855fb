#include "ui/features/waits/waits_page.h"

#include "core/features/waits/call_time_report.h"
#include "core/features/waits/lock_report.h"
#include "core/features/waits/pairing_notes.h"
#include "core/features/waits/wait_notes.h"
#include "core/features/waits/wait_report.h"
#include "ui/features/waits/calls_panel.h"
#include "ui/features/waits/locks_panel.h"
#include "ui/features/waits/sites_panel.h"
#include "ui/features/waits/threads_panel.h"
#include "ui/kit/controls.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/layouts.h"

namespace ember {
namespace {

bool hasLocks(const Recording& recording) {
    return isRecorded(recording, Paired::Locks);
}

bool hasCalls(const Recording& recording) {
    return isRecorded(recording, Paired::SystemCalls) || isRecorded(recording, Paired::BlockRequests);
}

DataTable siteData(const Profile& profile, Progress& progress) {
    return waitSiteTable(profile.recording(), waitsBySite(profile, progress)).data();
}

DataTable threadData(const Profile& profile, Progress& /*progress*/) {
    return threadWaitTable(profile.recording(), waitsByThread(profile.recording(), profile.filter())).data();
}

DataTable lockData(const Profile& profile, Progress& /*progress*/) {
    return lockTable(profile.recording(), locksOf(profile.recording(), profile.filter())).data();
}

void writeCalls(const Profile& profile, TableFormat format, QIODevice& out, Progress& progress) {
    const bool areSystemCalls = isRecorded(profile.recording(), Paired::SystemCalls);
    tableSource(areSystemCalls ? "system_calls" : "block_requests", [&](const Profile&, Progress&) {
        return areSystemCalls ? systemCallTable(systemCallTimes(profile.recording(), profile.filter())).data()
                              : blockRequestTable(blockTimes(profile.recording(), profile.filter())).data();
    })(profile, format, out, progress);
}

}  // namespace

WaitsPage::WaitsPage(Session& session)
    : m_session(&session), m_switch(makeSwitch("waitSections", tr("Waits by"))), m_howToRecord(new EmptyView) {
    m_howToRecord->setMessage({tr("This recording has no scheduler data"), missingSchedule().remedy,
                               tr("Record Why It Is Waiting…"), [this] { emit m_session->waitRecordingRequested(); }});
    addWidget(m_howToRecord);

    addSection(tr("Places"), {"place", new SitesPanel(session), hasWaits, tableSource("places", siteData)});
    addSection(tr("Threads"), {"thread", new ThreadsPanel(session), hasWaits, tableSource("threads", threadData)});
    addSection(tr("Locks"), {"lock", new LocksPanel(session), hasLocks, tableSource("locks", lockData), true});
    addSection(tr("Calls"), {"syscall", new CallsPanel(session), hasCalls, writeCalls, true});

    connect(m_switch, &QTabBar::currentChanged, this, &WaitsPage::showSection);
    connect(&session, &Session::documentChanged, this, &WaitsPage::offerSections);
}

QStringList WaitsPage::command() const {
    const QString word = m_sections[m_switch->currentIndex()].word;
    const Recording& recording = m_session->profile()->recording();
    if (word == "syscall" && isRecorded(recording, Paired::BlockRequests))
        return {"waits", "--by", isRecorded(recording, Paired::SystemCalls) ? "syscall,block" : "block"};
    return {"waits", "--by", word};
}

TableSource WaitsPage::table() const {
    return m_sections[m_switch->currentIndex()].table;
}

QWidget* WaitsPage::controls() {
    return alignedRight({m_switch});
}

void WaitsPage::addSection(const QString& title, const Section& section) {
    m_sections.push_back(section);
    addWidget(section.panel);
    m_switch->addTab(title);
}

// The first section is always offered, to say how to record waits.
void WaitsPage::offerSections() {
    if (!m_session->profile())
        return;
    const auto isRecorded = [this](const Section& section) {
        return section.isRecorded(m_session->profile()->recording());
    };
    const auto first = std::ranges::find_if(m_sections, isRecorded);
    int current = m_switch->currentIndex();
    if (!isRecorded(m_sections[current]))
        current = first == m_sections.end() ? 0 : int(first - m_sections.begin());
    for (int index = 1; index < m_switch->count(); ++index)
        setTabVisible(*m_switch, index, m_sections[index].explainsItself || isRecorded(m_sections[index]));
    m_switch->setCurrentIndex(current);
    m_switch->setVisible(first != m_sections.end());
    showSection();
}

void WaitsPage::showSection() {
    const Section& section = m_sections[m_switch->currentIndex()];
    const bool isRecorded = m_session->profile() && section.isRecorded(m_session->profile()->recording());
    showPart(isRecorded || section.explainsItself ? section.panel : m_howToRecord);
}

template <>
ViewPage* makePage<"waits">(const PageContext& context) {
    return new WaitsPage(context.session);
}

}  // namespace ember
