#include "ui/features/runs/runs_panel.h"

#include "core/table/plain_text.h"
#include "core/table/units.h"
#include "ui/features/runs/run_list_view.h"
#include "ui/features/runs/trend_chart.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/link_row.h"
#include "ui/kit/tooltips.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace ember {
namespace {

constexpr auto dismissedSetting = "window/runsDismissed";

// The latest runs of the open run's program, or else of the newest's.
std::vector<Run> runsInTrend(std::span<const Run> runs, const Path& open) {
    constexpr std::size_t most = 30;
    const auto shown = std::ranges::find_if(runs, [&](const Run& run) { return run.isOf(open); });
    std::vector<Run> own;
    for (const Run& run : runs) {
        if (run.isOfSameProgram(shown == runs.end() ? runs.front() : *shown) && own.size() < most)
            own.insert(own.begin(), run);
    }
    return own;
}

Path openPathOf(const Session& session) {
    return session.profile() ? session.profile()->document()->path() : Path();
}

}  // namespace

RunsPanel::RunsPanel(Session& session, QAction& toggle)
    : m_session(&session),
      m_toggle(&toggle),
      m_trend(new TrendChart),
      m_list(new RunListView),
      m_tooLarge(new LinkRow("historySize", "warning")),
      m_failure(new DiagnosticView("failure")),
      m_summary(new ElidedLabel) {
    setObjectName("runsPanel");
    setFixedWidth(39 * fontMetrics().horizontalAdvance('x'));
    m_summary->setContentsMargins(12, 6, 12, 0);
    m_summary->setToolTip(
        proseTooltip(tr("Runs are kept in %1 until you delete them. Above %2, this list offers to clean up.")
                         .arg(printable(runFolder().native()), formatBytes(historySizeLimit))));
    setLayout(makeColumn({.margins = {0, 0, 1, 0}, .gap = 0},
                         {makeHeading(), m_trend, m_tooLarge, m_failure, {m_list, 1}, m_summary, makeButtons()}));
    hide();

    toggle.setCheckable(true);
    connect(&toggle, &QAction::toggled, this, &QWidget::setVisible);
    connect(&toggle, &QAction::toggled, this, &RunsPanel::refresh);
    connect(&toggle, &QAction::triggered, this, [](bool isOn) { QSettings().setValue(dismissedSetting, !isOn); });
    connect(m_trend, &TrendChart::runChosen, this, &RunsPanel::open);
    connect(m_list, &RunListView::runChosen, this, &RunsPanel::open);
    connect(m_list, &RunListView::pinClicked, this, &RunsPanel::togglePin);
    connect(m_list, &RunListView::itemSelectionChanged, this, &RunsPanel::enableButtons);
    connect(m_list, &RunListView::deletingRequested, m_delete, &QToolButton::click);
    connect(m_list, &RunListView::menuOpening, this, [this](QMenu& menu, const Run& run) {
        menu.addAction(tr("&Open"), this, [this, run] { open(run); });
        menu.addAction(run.isPinned ? tr("Un&pin") : tr("&Pin as Baseline"), this, [this, run] { togglePin(run); });
        menu.addAction(tr("Edit &Note…"), this, [this, run] { editNote(run); });
        menu.addAction(tr("&Delete…"), m_delete, &QToolButton::click);
    });
    connect(&session, &Session::documentChanged, this, &RunsPanel::refresh);
    connect(&session, &Session::viewChanged, this, &RunsPanel::followSelectedFunction);
    m_changePause.setSingleShot(true);
    m_changePause.callOnTimeout(this, &RunsPanel::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_changePause.start(100); });
    refresh();
}

QLayout* RunsPanel::makeHeading() {
    QLabel* title = nameLabel();
    title->setText(tr("Recorded Runs"));
    QToolButton* close = makeIconButton(themedIcon("close", &Theme::muted), tr("Hide the runs"));
    connect(close, &QToolButton::clicked, m_toggle, &QAction::trigger);
    return makeRow({.margins = {12, 6, 6, 2}}, {{title, 1}, close});
}

QLayout* RunsPanel::makeButtons() {
    const auto add = [this](const char* name, const QString& text, const QString& toolTip, auto useSelected) {
        QToolButton* button = makeToolButton(text, toolTip);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, [this, useSelected] { useSelected(m_list->selectedRuns()); });
        return button;
    };
    m_note = add("editNote", tr("Note…"), tr("Say what changed in this run"),
                 [this](const std::vector<Run>& runs) { editNote(runs.front()); });
    m_compare = add("compareRuns", tr("Compare"), tr("Select two runs with Ctrl. The older one becomes the baseline."),
                    [this](const std::vector<Run>& runs) { m_session->openRun(runs[0].recording, runs[1].recording); });
    m_delete = add("deleteRuns", tr("Delete…"), {}, [this](const std::vector<Run>& runs) { askToDelete(runs); });
    return makeRow({.margins = {6, 4, 6, 6}, .gap = 2}, {m_note, m_compare, stretch(1), m_delete});
}

void RunsPanel::refresh() {
    m_listing.start(
        [open = openPathOf(*m_session), function = isHidden() ? std::nullopt : m_function](const Progress&) {
            Content content{listRuns()};
            content.trendRuns = runsInTrend(content.runs, open);
            content.trend = Trend::of(content.trendRuns, function);
            return content;
        },
        [this](Content content) { setContent(std::move(content)); },
        [this](const QString& message) { m_failure->showError(message); });
}

void RunsPanel::setContent(Content content) {
    for (const Path& folder : {runFolder(), factFolder()}) {
        if (const QString path = toQString(folder); QFileInfo::exists(path) && !m_watcher.directories().contains(path))
            m_watcher.addPath(path);
    }
    const std::vector<Run> offered = runsToOfferForDeleting(content.runs);
    std::vector<LinkRow::Link> links;
    if (!offered.empty())
        links = {{tr("Clean Up…"), tr("Delete the oldest runs that are not pinned and have no note"),
                  [this, offered] { askToDelete(offered); }}};
    m_tooLarge->setContent(warningOnSize(content.runs).value_or(Diagnostic()).cause, links);
    m_summary->setText(describeHistory(content.runs));
    emit summaryChanged(content.runs.empty() ? QString() : m_summary->text());
    m_trend->setContent(m_function ? m_function->name : tr("CPU time"), std::move(content.trendRuns),
                        std::move(content.trend), openPathOf(*m_session));
    m_list->setRuns(std::move(content.runs), openPathOf(*m_session));
    enableButtons();
    summarizeNext();
}

void RunsPanel::followSelectedFunction() {
    std::optional<TrackedFunction> function;
    if (const std::optional<FunctionId> selected = m_session->selectedFunction())
        function = TrackedFunction::of(m_session->profile()->recording(), *selected);
    if (std::exchange(m_function, function) != function && !isHidden())
        refresh();
}

void RunsPanel::summarizeNext() {
    const auto next = std::ranges::find_if(
        m_list->runs(), [this](const Run& run) { return !run.summary && !m_summarized.contains(run.path); });
    if (isHidden() || m_summarizing.isRunning() || next == m_list->runs().end())
        return;
    m_summarized.insert(next->path);
    std::optional<Recording> loaded;
    if (next->isOf(openPathOf(*m_session)) && m_session->profile()->document()->opened().paths.size() == 1)
        loaded = m_session->profile()->document()->opened().recording;
    m_summarizing.start(
        [path = next->path, loaded](Progress& progress) {
            return loaded ? summarize(path, *loaded) : summarize(path, progress);
        },
        [this](const RunSummary&) { refresh(); }, [this](const QString&) { refresh(); });
}

void RunsPanel::enableButtons() {
    const qsizetype count = m_list->selectedItems().size();
    m_note->setEnabled(count == 1);
    m_compare->setEnabled(count == 2);
    m_delete->setEnabled(count > 0);
}

void RunsPanel::open(const Run& run) {
    const Run* pinned = pinnedRunFor(run, m_list->runs());
    m_session->openRun(run.recording, pinned && pinned->path != run.path ? pinned->recording : Path());
}

void RunsPanel::openNewRun(const Path& recording) {
    m_opening.start([recording](const Progress&) { return pinnedBaselineOf(recording); },
                    [this, recording](const std::optional<Run>& pinned) {
                        m_session->openMerged({recording}, {}, pinned ? pinned->recording : Path());
                    },
                    [this, recording](const QString&) { m_session->open(recording); });
    noteNewRun(recording);
}

void RunsPanel::noteNewRun(const Path& recording) {
    m_appearing.start(
        [recording, isDismissed = QSettings().value(dismissedSetting).toBool()](const Progress&) {
            const std::vector<Run> runs = listRuns();
            return warningOnSize(runs) || (!isDismissed && runsInTrend(runs, recording).size() > 1);
        },
        [this](bool appears) { m_toggle->setChecked(m_toggle->isChecked() || appears); }, [](const QString&) {});
}

// The open run is compared with its new baseline at once.
void RunsPanel::togglePin(const Run& run) {
    change([&] { setPinned(run, !run.isPinned); });
    const auto shown =
        std::ranges::find_if(m_list->runs(), [this](const Run& other) { return other.isOf(openPathOf(*m_session)); });
    if (shown != m_list->runs().end() && shown->isOfSameProgram(run))
        m_session->openRun(shown->recording, run.isPinned || shown->path == run.path ? Path() : run.recording);
}

void RunsPanel::editNote(const Run& run) {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Edit Note"));
    dialog->setLabelText(tr("What changed in this run?"));
    dialog->setTextValue(run.note);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, run](const QString& note) { change([&] { setNote(run, note); }); });
    openOnce(dialog);
}

void RunsPanel::askToDelete(const std::vector<Run>& runs) {
    auto* question = new QMessageBox(
        QMessageBox::Question, tr("Recorded Runs"),
        tr("Permanently delete %Ln run(s) (%1)?", nullptr, int(runs.size())).arg(formatBytes(totalSizeOf(runs))),
        QMessageBox::Cancel, this);
    if (std::ranges::any_of(runs, &Run::isLinked))
        question->setInformativeText(tr("A file that you named yourself is only removed from this list."));
    QPushButton* confirm = question->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmDeleting");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this,
            [this, runs] { change([&] { std::ranges::for_each(runs, deleteRun); }); });
    openOnce(question);
}

void RunsPanel::change(const std::function<void()>& work) {
    m_failure->setDiagnostics({});
    try {
        work();
    } catch (const Error& error) {
        m_failure->showError(describe(error));
    }
    refresh();
}

}  // namespace ember
