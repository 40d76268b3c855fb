#include "ui/features/waits/threads_panel.h"

#include "core/features/waits/wait_notes.h"
#include "core/features/waits/wait_report.h"
#include "core/query/filter/time_labels.h"
#include "ui/features/waits/duration_histogram.h"
#include "ui/features/waits/state_bar.h"
#include "ui/features/waits/thread_wait_model.h"
#include "ui/kit/labels.h"
#include "ui/kit/link_row.h"
#include "ui/kit/switches.h"
#include "ui/kit/table/cost_view.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace ember {

ThreadsPanel::ThreadsPanel(Session& session)
    : m_session(&session),
      m_model(new ThreadWaitModel),
      m_table(new CostView(m_model, ThreadWaitModel::NameColumn)),
      m_notes(new LinkRow("threadNotes", "warning")),
      m_subject(new ElidedLabel),
      m_summary(paragraph({}, "muted")),
      m_showWorst(makeLinkButton(tr("Show the worst on the timeline"))),
      m_histogram(new DurationHistogram),
      m_update(*this, session, [this] { fill(); }) {
    m_table->setObjectName("threadWaits");
    m_table->setAccessibleName(tr("Threads"));
    m_table->setPlaceholder(tr("No thread passes the filters."));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setItemDelegateForColumn(ThreadWaitModel::StatesColumn, new StateBarDelegate(m_table));
    m_table->header()->setSortIndicator(ThreadWaitModel::RunningColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    fitColumns();
    setFocusProxy(m_table);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notes);
    column->addWidget(m_table, 1);
    column->addWidget(makeDelays());

    connect(&session, &Session::documentChanged, this, [this] {
        m_selected.reset();
        m_allDelays = {};
        m_model->setContent(nullptr, {});
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &ThreadsPanel::restoreSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ThreadsPanel::followSelection);
    connect(m_table, &CostView::rowOpened, this,
            [this](int row) { showOnTimeline(m_model->threads()[row].worstDelay); });
    connect(m_table, &CostView::menuOpening, this, &ThreadsPanel::fillMenu);
    connect(m_showWorst, &QToolButton::clicked, this, [this] { showOnTimeline(m_worst); });
}

QWidget* ThreadsPanel::makeDelays() {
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

// The table scrolls sideways before the names become unreadable.
void ThreadsPanel::fitColumns() {
    QHeaderView* header = m_table->header();
    const int letter = fontMetrics().horizontalAdvance('x');
    header->setSectionResizeMode(ThreadWaitModel::NameColumn, QHeaderView::Interactive);
    header->resizeSection(ThreadWaitModel::NameColumn, 20 * letter);
    header->setSectionResizeMode(ThreadWaitModel::StatesColumn, QHeaderView::Stretch);
    header->setMinimumSectionSize(9 * letter);
    for (int column = ThreadWaitModel::RunningColumn; column < ThreadWaitModel::ColumnCount; ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const bool isCount = column >= ThreadWaitModel::VoluntaryColumn && column <= ThreadWaitModel::MigrationsColumn;
        const int widest = fontMetrics().horizontalAdvance(isCount ? "88,888" : "88.8 ms");
        header->resizeSection(column, std::max(fontMetrics().horizontalAdvance(title), widest) + (4 * letter));
    }
}

void ThreadsPanel::fill() {
    struct Result {
        std::vector<ThreadWaits> threads;
        Durations delays;
        QString notes;
    };
    m_update.start(
        [](const Profile& profile) {
            const Recording& recording = profile.recording();
            Result result{waitsByThread(recording, profile.filter()), delaysOfAll(recording, profile.filter()), {}};
            std::vector<Diagnostic> notes = notesOnSchedule(recording, result.threads);
            std::ranges::move(notesOnThreads(profile.filter()), std::back_inserter(notes));
            result.notes = joinMessages(notes);
            return result;
        },
        [this](const std::shared_ptr<const Profile>& profile, Result result) {
            m_allDelays = result.delays;
            m_model->setContent(profile, std::move(result.threads));
            for (int column = 0; column < ThreadWaitModel::ColumnCount; ++column)
                m_table->setColumnHidden(column, !m_model->isWorthShowing(column));
            m_notes->setContent(result.notes);
        });
}

void ThreadsPanel::followSelection() {
    const std::optional<int> row = m_table->onlySelectedRow();
    m_selected = row ? std::optional(m_model->threads()[*row].thread) : std::nullopt;
    showDelays();
}

void ThreadsPanel::restoreSelection() {
    const std::vector<ThreadWaits>& threads = m_model->threads();
    const auto found =
        std::ranges::find_if(threads, [&](const ThreadWaits& each) { return each.thread == m_selected; });
    if (found != threads.end())
        m_table->selectRow(int(found - threads.begin()));
    showDelays();
}

void ThreadsPanel::showDelays() {
    const std::optional<int> row = m_table->onlySelectedRow();
    const ThreadWaits* one = row ? &m_model->threads()[*row] : nullptr;
    const Durations& delays = one ? one->delays : m_allDelays;
    m_worst = one ? one->worstDelay : worstDelayOf(m_model->threads());
    m_subject->setText(one ? threadTitle(m_model->profile()->recording().threads()[one->thread]) : tr("All threads"));
    m_summary->setText(describeDelays(delays) +
                       (m_worst ? '\n' + describeWorstDelay(m_model->profile()->recording(), *m_worst) : QString()));
    m_showWorst->setVisible(m_worst.has_value());
    m_histogram->setDurations(delays);
    m_histogram->setVisible(delays.count > 0);
}

void ThreadsPanel::showOnTimeline(std::optional<SpellId> delay) {
    if (delay)
        m_session->showMoment({delay->thread, spellOf(m_model->profile()->recording(), *delay).start});
}

void ThreadsPanel::fillMenu(QMenu& menu, int row) {
    const ThreadWaits& waits = m_model->threads()[row];
    const Thread& thread = m_model->profile()->recording().threads()[waits.thread];
    if (waits.worstDelay)
        menu.addAction(tr("Show the &Worst on the Timeline"), this,
                       [this, delay = waits.worstDelay] { showOnTimeline(delay); });
    const QString name = threadTitle(thread).replace('&', "&&");
    for (const bool excludes : {false, true}) {
        menu.addAction((excludes ? tr("Leave Out %1") : tr("Only %1")).arg(name), this,
                       [this, step = ByThread{{thread.tid}, excludes}] { m_session->addStep(step); });
    }
}

}  // namespace ember
