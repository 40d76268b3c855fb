#include "ui/features/record/record_form.h"

#include "core/base/error.h"
#include "core/base/run_files.h"
#include "core/capture/host/perf_access.h"
#include "core/history/new_run.h"
#include "ui/features/record/question_choice.h"
#include "ui/features/record/target_form.h"
#include "ui/kit/command_box.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

#include <QCheckBox>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>

namespace ember {
namespace {

// A run never overwrites another: if the user's file exists, the run gets a new name beside it.
QString fileForRun(const RecordSettings& settings) {
    if (!settings.sink.path.isEmpty()) {
        const bool isTaken = QFileInfo(settings.sink.path).isFile();
        return isTaken ? toQString(newRunFileLike(toPath(settings.sink.path))) : settings.sink.path;
    }
    return toQString(newRunFileFor(settings.target));
}

RecordSettings completed(RecordSettings settings, RecordForm::Purpose purpose) {
    if (settings.target.command.isEmpty()) {
        settings.target.folder = settings.target.input = {};
        settings.target.environment.clear();
    }
    if (purpose == RecordForm::Purpose::LiveView) {
        settings.sink.path = settings.control.commandFifo = {};
        settings.timing.delay = settings.sink.last = std::nullopt;
        settings.control.startsPaused = false;
        return settings;
    }
    settings.control.canPause = !settings.repeats.areWanted();
    settings.sink.path = fileForRun(settings);
    return settings;
}

}  // namespace

RecordForm::RecordForm(QWidget* parent)
    : QScrollArea(parent),
      m_target(new TargetForm(m_fields, m_bound.target)),
      m_question(new QuestionChoice(m_fields, m_bound.sampling)),
      m_checks(new DiagnosticView("checks")),
      m_recorder(paragraph({}, "muted")),
      m_perfCommand(new CommandBox(tr("perf command"), 4, this)) {
    m_recorder->setObjectName("recorderNote");
    m_perfCommand->setObjectName("perfCommand");
    QWidget* folded =
        widgetWith(makeColumn({.gap = 10}, {makeRecordOptions(m_fields, m_bound), m_recorder, m_perfCommand}));

    QWidget* content =
        widgetWith(makeColumn({.gap = 10}, {m_target, m_question, makeFold("showOptions", tr("&Options"), folded),
                                            folded, m_checks, stretch()}));
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_target);

    connect(&m_fields, &FormFields::edited, this, &RecordForm::check);
    m_checks->offer(Diagnostic::Action::RunAsRoot, tr("Record as Root"),
                    [this] { findChild<QCheckBox*>("elevate")->setChecked(true); });
}

RecordSettings RecordForm::settings() {
    if (const QString missing = m_target->whatIsMissing(); !missing.isEmpty())
        throw Error(missing);
    return readFields();
}

RecordSettings RecordForm::readFields() {
    m_bound = {};
    m_fields.read();
    return m_bound;
}

void RecordForm::setSettings(const RecordSettings& settings) {
    m_bound = settings;
    m_fields.show(*this);
}

void RecordForm::showOptions() {
    if (auto* fold = findChild<QToolButton*>("showOptions"); !fold->isChecked())
        fold->click();
}

void RecordForm::check() {
    if (m_target->isTypingHost())
        m_checking.cancel();
    else
        runChecks(Purpose::File, [](const Preflight*) {});
}

void RecordForm::checkToStart(Purpose purpose, const std::function<void(const Preflight*)>& checked) {
    m_latest.reset();
    runChecks(purpose, checked);
}

void RecordForm::runChecks(Purpose purpose, const std::function<void(const Preflight*)>& checked) {
    const auto fail = [this, checked](const QString& message) {
        m_recorder->clear();
        m_perfCommand->setCommand({});
        m_checks->showError(message);
        checked(nullptr);
    };
    m_fields.dropPendingEdit();
    try {
        m_checking.start(
            [wanted = readFields(), purpose, earlier = m_latest](Progress& progress) {
                return Preflight::run(completed(wanted, purpose), progress, earlier ? &*earlier : nullptr);
            },
            [this, checked](const Preflight& preflight) {
                showPreflight(preflight);
                checked(preflight.obstacle() ? nullptr : &preflight);
            },
            fail);
    } catch (const Error& error) {
        m_checking.cancel();
        fail(describe(error));
    }
}

void RecordForm::showPreflight(const Preflight& preflight) {
    m_latest = preflight;
    m_question->setAccess(preflight.settings.isElevated ? elevated(preflight.access) : preflight.access);
    m_recorder->setText(
        (preflight.plan.runtimes.describe(false) + '\n' + introduceCommandLine(preflight.plan)).trimmed());
    m_perfCommand->setCommand(commandLineOf(preflight.plan, preflight.settings));
    m_checks->setDiagnostics(preflight.problems());
}

QSize RecordForm::sizeHint() const {
    const int width = std::max(fontMetrics().horizontalAdvance('x') * 100, isVisible() ? this->width() : 0);
    return {width, widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height()};
}

bool RecordForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

void RecordForm::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (!m_checking.isRunning())
        check();
}

}  // namespace ember
