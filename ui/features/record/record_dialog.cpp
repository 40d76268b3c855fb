#include "ui/features/record/record_dialog.h"

#include "core/base/error.h"
#include "core/capture/plan/past_setups.h"
#include "core/capture/plan/questions.h"
#include "core/capture/repeat/repeater.h"
#include "core/history/new_run.h"
#include "core/table/plain_text.h"
#include "ui/features/record/record_monitor.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tab_stops.h"

#include <QMenu>

namespace ember {
namespace {

using Phase = Recorder::Phase;

QString describeSetup(const RecordSettings& settings) {
    const QString asked =
        settings.sampling.events.isEmpty() ? titleOf(settings.sampling.question) : settings.sampling.events.join(", ");
    return printable(settings.target.title() + " · " + asked);
}

}  // namespace

RecordDialog::RecordDialog(QWidget* parent)
    : FittedDialog(parent),
      m_form(new RecordForm(this)),
      m_notice(new DiagnosticView("outcome")),
      m_monitor(new RecordMonitor(this)),
      m_hint(new ElidedLabel) {
    setObjectName("recordDialog");
    setWindowTitle(tr("Record"));

    QBoxLayout* layout = makeColumn({.margins = dialogMargins, .gap = 14});
    setLayout(layout);
    layout->addStrut(fontMetrics().horizontalAdvance('x') * 100);
    layout->addLayout(makeHeading());
    layout->addWidget(m_form, 1);
    layout->addWidget(m_notice);
    layout->addWidget(m_monitor);
    layout->addWidget(makeButtons());

    m_ticks.setInterval(100);
    m_ticks.callOnTimeout(this, &RecordDialog::refreshMonitor);
    setState(State::Editing);
}

RecordDialog::~RecordDialog() = default;

const ProgramOutput& RecordDialog::output() const {
    return m_monitor->output();
}

QLayout* RecordDialog::makeHeading() {
    QLabel* title = plainLabel(tr("Record"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    large.setWeight(QFont::DemiBold);
    title->setFont(large);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_past = makeButton("pastSetups", tr("&Recent"), {});
    m_past->setMenu(new QMenu(this));
    connect(m_past->menu(), &QMenu::aboutToShow, this, [this] { fillPastSetups(*m_past->menu()); });

    auto* heading = new QGridLayout;
    heading->setVerticalSpacing(4);
    heading->addWidget(title, 0, 0);
    heading->addWidget(m_hint, 1, 0);
    heading->addWidget(m_past, 0, 1, 2, 1);
    heading->setColumnStretch(0, 1);
    return heading;
}

QWidget* RecordDialog::makeButtons() {
    using enum QDialogButtonBox::ButtonRole;
    auto* buttons = new QDialogButtonBox(this);
    m_start = addButton(*buttons, AcceptRole, "start", tr("&Start"), [this] { start(); });
    m_stop = addButton(*buttons, AcceptRole, "stop", tr("&Stop"), [this] { reject(); });
    m_watch = addButton(*buttons, ActionRole, "watch", tr("Watch &Live"),
                        [this] { checkAndStart(RecordForm::Purpose::LiveView); });
    m_watch->setToolTip(tr("Show the last few seconds, refreshed every second, without writing a file."));
    m_pause = addButton(*buttons, ActionRole, "pause", {},
                        [this] { m_recorder->setPaused(m_recorder->phase() == Phase::Recording); });
    m_snapshot =
        addButton(*buttons, ActionRole, "snapshot", tr("Save S&napshot"), [this] { m_recorder->takeSnapshot(); });
    m_snapshot->setToolTip(tr("Save the last few seconds as a separate recording and continue recording."));
    m_openAnyway = addButton(*buttons, ActionRole, "openAnyway", tr("Open &Anyway"), [this] { deliver(); });
    m_cancel = addButton(*buttons, RejectRole, "cancel", tr("Cancel"), [this] { reject(); });
    return buttons;
}

void RecordDialog::fillPastSetups(QMenu& menu) {
    menu.clear();
    for (const RecordSettings& setup : pastSetups()) {
        const QString text = fontMetrics().elidedText(describeSetup(setup), Qt::ElideMiddle, width());
        menu.addAction(QString(text).replace('&', "&&"), this, [this, setup] { setSettings(setup); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, [this] {
        forgetSetups();
        m_past->hide();
    });
}

void RecordDialog::checkAndStart(RecordForm::Purpose purpose) {
    if (m_state != State::Editing)
        return;
    m_notice->hide();
    m_monitor->hide();
    m_recordingPath.clear();
    RecordSettings typed;
    try {
        typed = m_form->settings();
        typed.target = typed.target.anchored();
    } catch (const Error& error) {
        m_notice->showError(describe(error));
        return;
    }
    setState(State::Checking);
    m_form->checkToStart(purpose, [this, purpose, typed](const Preflight* preflight) {
        setState(State::Editing);
        if (!preflight)
            return;
        rememberSetup(typed);
        if (purpose == RecordForm::Purpose::File) {
            enterInHistory(*preflight);
        } else {
            accept();
            emit liveViewRequested(*preflight);
        }
    });
}

void RecordDialog::enterInHistory(const Preflight& preflight) {
    setState(State::Checking);
    m_entering.start(
        [settings = preflight.settings](const Progress&) {
            return std::make_shared<NewRun>(settings.target, toPath(settings.sink.path));
        },
        [this, preflight](const std::shared_ptr<NewRun>& entry) {
            m_entry = entry;
            Preflight named = preflight;
            named.settings.sink.path = toQString(entry->recording());
            setState(State::Editing);
            record(named);
        },
        [this](const QString& message) { finish({.failure = message}); });
}

void RecordDialog::record(const Preflight& preflight) {
    m_recorder.reset();  // the old recorder may hold the same FIFO
    m_repeater.reset();
    const auto printed = [this](const QByteArray& text) { m_monitor->addOutput(text); };
    try {
        if (preflight.settings.repeats.areWanted()) {
            const auto finished = [this](const std::vector<RecordResult>& results) { finish(results.front()); };
            m_repeater = std::make_unique<Repeater>(std::vector{preflight}, Repeater::Plan::of(preflight.settings),
                                                    Repeater::Callbacks{.printed = printed, .finished = finished});
        } else {
            m_recorder = std::make_unique<Recorder>(
                preflight,
                Recorder::Callbacks{.printed = printed,
                                    .finished = [this](const RecordResult& result) { finish(result); },
                                    .snapshotSaved = [this](const RecordResult& snapshot) { showSnapshot(snapshot); }});
        }
    } catch (const Error& error) {
        m_notice->showError(describe(error));
        return;
    }
    m_monitor->setRunsProgram(!preflight.settings.target.command.isEmpty());
    m_monitor->restart();
    setState(State::Recording);
    m_hint->setText(describeSetup(preflight.settings) + (preflight.plan.ownRequest ? "" : " · perf"));
}

bool RecordDialog::focusNextPrevChild(bool isNext) {
    return focusNextStop(*this, isNext);
}

void RecordDialog::reject() {
    if (m_state == State::Recording) {
        m_repeater ? m_repeater->stop() : m_recorder->stop();
    } else if (m_state == State::Checking) {
        m_entering.cancel();
        m_form->check();
        setState(State::Editing);
    } else {
        QDialog::reject();
    }
}

void RecordDialog::finish(const RecordResult& result) {
    if (const auto entry = std::exchange(m_entry, {}); entry && !result.path.isEmpty())
        entry->keep();
    m_recordingPath = result.path;
    setState(State::Editing);
    refreshMonitor();
    if (result.path.isEmpty())
        m_notice->showError(result.failure);
    else if (!result.warnings.empty())
        m_notice->setDiagnostics(result.warnings);
    else
        deliver();
}

void RecordDialog::showSnapshot(const RecordResult& snapshot) {
    if (snapshot.path.isEmpty()) {
        m_notice->showError(snapshot.failure);
        return;
    }
    std::vector<Diagnostic> notes{{"snapshot", Severity::Note, tr("Snapshot saved as %1.").arg(snapshot.path)}};
    notes.insert(notes.end(), snapshot.warnings.begin(), snapshot.warnings.end());
    m_notice->setDiagnostics(notes);
}

void RecordDialog::deliver() {
    emit recorded(std::exchange(m_recordingPath, {}));
    accept();
    m_notice->hide();
    m_monitor->hide();
    setState(State::Editing);
}

void RecordDialog::setState(State state) {
    m_state = state;
    const bool isRecording = state == State::Recording;
    m_hint->setText(state == State::Checking
                        ? tr("Checking…")
                        : tr("Choose a target and what to analyze. The result opens when recording ends."));
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_past, m_start, m_watch}) {
        part->setVisible(!isRecording && (part != m_past || !pastSetups().isEmpty()));
        part->setEnabled(state == State::Editing);
    }
    m_cancel->setVisible(!isRecording);
    m_openAnyway->setVisible(!m_recordingPath.isEmpty());
    m_stop->setVisible(isRecording);
    m_pause->setVisible(isRecording && m_recorder && m_recorder->canPause());
    m_snapshot->setVisible(isRecording && m_recorder && m_recorder->takesSnapshots());
    (isRecording ? m_stop : m_start)->setDefault(true);
    if (isRecording) {
        m_ticks.start();
        refreshMonitor();
        m_stop->setFocus();
    } else {
        m_ticks.stop();
        m_form->setFocus();
    }
}

void RecordDialog::refreshMonitor() {
    if (!m_recorder) {
        m_monitor->refresh(m_state == State::Recording ? m_repeater->status() : tr("Ended"));
        m_stop->setEnabled(true);
        return;
    }
    const std::array states{
        tr("Starting…"), tr("Waiting for the start delay…"), tr("Recording…"),
        tr("Paused"),    tr("Finalizing the file…"),         tr("Fetching programs and libraries…")};
    const Phase phase = m_recorder->phase();
    m_monitor->refresh(m_state == State::Recording ? states.at(raw(phase)) : tr("Ended"), m_recorder->bytesWritten());
    m_pause->setText(phase == Phase::Waiting || phase == Phase::Paused ? tr("&Resume") : tr("&Pause"));
    m_pause->setEnabled(phase > Phase::Starting && phase < Phase::Finishing);
    m_snapshot->setEnabled(m_pause->isEnabled());
    m_stop->setEnabled(phase != Phase::Finishing);
}

}  // namespace ember
