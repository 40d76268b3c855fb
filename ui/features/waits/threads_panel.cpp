#include "ui/features/waits/threads_panel.h"

#include "core/features/waits/wait_notes.h"
#include "core/features/waits/wait_report.h"
#include "core/query/filter/time_labels.h"
#include "ui/features/waits/duration_histogram.h"
#include "ui/features/waits/state_bar.h"
#include "ui/kit/labels.h"
#include "ui/kit/link_row.h"
#include "ui/kit/switches.h"

#include "ui/session/profile_table.h"
#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace ember {

namespace {

constexpr int statesColumn = 1;

}  // namespace

ThreadsPanel::ThreadsPanel(Session& session)
    : m_session(&session),
      m_table(new ProfileTable("threadWaits", tr("Threads"))),
      m_notes(new LinkRow("threadNotes", "warning")),
      m_subject(new ElidedLabel),
      m_summary(paragraph({}, "muted")),
      m_showWorst(makeLinkButton(tr("Show the worst on the timeline"))),
      m_histogram(new DurationHistogram),
      m_update(*this, session, [this] { fill(); }) {
    m_table->setPlaceholder(tr("No thread passes the filters."));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setItemDelegateForColumn(statesColumn, new StateBarDelegate(m_table));
    m_table->header()->setMinimumSectionSize(10 * fontMetrics().horizontalAdvance('x'));  // then it scrolls sideways
    m_table->enableSorting({"running_ns"}, TableView::Sorting::InPlace);
    setFocusProxy(m_table);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notes);
    column->addWidget(m_table, 1);
    column->addWidget(makeLatencies());

    connect(&session, &Session::documentChanged, this, [this] {
        m_selected.reset();
        m_allLatencies = {};
        m_worstOfAll.reset();
        m_table->clear();
    });
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &ThreadsPanel::restoreSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ThreadsPanel::followSelection);
    connect(m_table, &TableView::rowOpened, this,
            [this](int row) { showOnTimeline(m_table->rowAt<ThreadWaits>(row).worstLatency); });
    connect(m_table, &TableView::menuOpening, this, &ThreadsPanel::fillMenu);
    connect(m_showWorst, &QToolButton::clicked, this, [this] { showOnTimeline(m_worst); });
}

QWidget* ThreadsPanel::makeLatencies() {
    m_subject->setProperty("role", "name");
    m_subject->setColor(&Theme::text);
    m_histogram->setAccessibleName(tr("Lengths of the waits for a CPU"));

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_subject);
    words->addWidget(m_summary);
    words->addWidget(m_showWorst, 0, Qt::AlignLeft);
    words->addStretch();

    auto* frame = new QFrame;
    frame->setObjectName("delays");
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->addWidget(new StateBarLegend, 0, 0, 1, 2);
    grid->addLayout(words, 1, 0);
    grid->addWidget(m_histogram, 1, 1);
    grid->setColumnStretch(0, 1);
    return frame;
}

void ThreadsPanel::fill() {
    struct Result {
        std::vector<ThreadWaits> threads;
        Durations latencies;
        QString notes;
    };
    m_update.start(
        [](const Profile& profile) {
            const Recording& recording = profile.recording();
            Result result{waitsByThread(recording, profile.filter()), latenciesOfAll(recording, profile.filter()), {}};
            std::vector<Diagnostic> notes = notesOnSchedule(recording, result.threads);
            std::ranges::move(notesOnThreads(profile.filter()), std::back_inserter(notes));
            result.notes = joinMessages(notes);
            return result;
        },
        [this](const std::shared_ptr<const Profile>& profile, Result result) {
            m_allLatencies = result.latencies;
            m_worstOfAll = worstLatencyOf(result.threads);
            m_table->setContent(profile, threadWaitTable(profile->recording(), std::move(result.threads), guiStyle));
            m_table->header()->setSectionResizeMode(statesColumn, QHeaderView::Stretch);
            m_notes->setContent(result.notes);
        });
}

void ThreadsPanel::followSelection() {
    const std::optional<int> row = m_table->onlySelectedRow();
    m_selected = row ? std::optional(m_table->rowAt<ThreadWaits>(*row).thread) : std::nullopt;
    showLatencies();
}

void ThreadsPanel::restoreSelection() {
    if (const auto row =
            m_table->findRow<ThreadWaits>([&](const ThreadWaits& waits) { return waits.thread == m_selected; }))
        m_table->selectRow(*row);
    showLatencies();
}

void ThreadsPanel::showLatencies() {
    const std::optional<int> row = m_table->onlySelectedRow();
    const ThreadWaits* one = row ? &m_table->rowAt<ThreadWaits>(*row) : nullptr;
    const Durations& latencies = one ? one->latencies : m_allLatencies;
    m_worst = one ? one->worstLatency : m_worstOfAll;
    m_subject->setText(one ? threadTitle(m_table->profile()->recording().threads()[one->thread]) : tr("All threads"));
    m_summary->setText(describeLatencies(latencies) +
                       (m_worst ? '\n' + describeWorstLatency(m_table->profile()->recording(), *m_worst) : QString()));
    m_showWorst->setVisible(m_worst.has_value());
    m_histogram->setDurations(latencies);
    m_histogram->setVisible(latencies.count > 0);
}

void ThreadsPanel::showOnTimeline(std::optional<IntervalId> latency) {
    if (latency)
        m_session->showMoment({latency->thread, intervalOf(m_table->profile()->recording(), *latency).start});
}

void ThreadsPanel::fillMenu(QMenu& menu, int row) {
    const auto& waits = m_table->rowAt<ThreadWaits>(row);
    const Thread& thread = m_table->profile()->recording().threads()[waits.thread];
    if (waits.worstLatency)
        menu.addAction(tr("Show the &Worst on the Timeline"), this,
                       [this, latency = waits.worstLatency] { showOnTimeline(latency); });
    const QString name = threadTitle(thread).replace('&', "&&");
    for (const bool excludes : {false, true}) {
        menu.addAction((excludes ? tr("Leave Out %1") : tr("Only %1")).arg(name), this,
                       [this, step = ByThread{{thread.tid}, excludes}] { m_session->addStep(step); });
    }
}

}  // namespace ember
