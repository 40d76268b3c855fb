#include "ui/features/record/record_form.h"

#include "core/base/error.h"
#include "core/base/run_files.h"
#include "core/capture/host/host_access.h"
#include "ui/features/record/question_choice.h"
#include "ui/features/record/record_options.h"
#include "ui/features/record/target_form.h"
#include "ui/kit/command_box.h"
#include "ui/kit/diagnostic_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QFileInfo>
#include <QToolButton>

namespace ember {
namespace {

// No run takes another's place: where the user's own file exists, the run goes beside it.
QString fileForRun(const RecordSettings& settings) {
    if (!settings.output.isEmpty()) {
        const bool isTaken = QFileInfo(settings.output).isFile();
        return isTaken ? toQString(newRunFileLike(toPath(settings.output))) : settings.output;
    }
    const QString running = settings.isAttached() ? "attached" : "system";
    return toQString(
        newRunFile(settings.isLaunch() ? QFileInfo(settings.command.value(0, "perf")).fileName() : running));
}

RecordSettings completed(RecordSettings settings, RecordForm::Purpose purpose) {
    if (settings.command.isEmpty()) {
        settings.folder = settings.input = {};
        settings.environment.clear();
    }
    if (purpose == RecordForm::Purpose::LiveView) {
        settings.output = settings.controlFifo = {};
        settings.delay.reset();
        settings.startsPaused = false;
        return settings;
    }
    settings.canPause = true;
    settings.output = fileForRun(settings);
    return settings;
}

}  // namespace

RecordForm::RecordForm(QWidget* parent)
    : QScrollArea(parent),
      m_target(new TargetForm(m_fields)),
      m_question(new QuestionChoice(m_fields)),
      m_checks(new DiagnosticView("checks")),
      m_perfCommand(new CommandBox(tr("The perf command"), 4, this)) {
    m_perfCommand->setObjectName("perfCommand");
    auto* folded = new QWidget;
    auto* foldedColumn = new QVBoxLayout(folded);
    foldedColumn->setContentsMargins({});
    foldedColumn->setSpacing(10);
    foldedColumn->addWidget(new RecordOptions(m_fields));
    foldedColumn->addWidget(m_perfCommand);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_target, m_question, makeFold(folded), folded, m_checks})
        column->addWidget(part);
    column->addStretch();
    folded->hide();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_target);

    m_pauseInTyping.setSingleShot(true);
    m_pauseInTyping.setInterval(300);
    m_pauseInTyping.callOnTimeout(this, &RecordForm::check);
    connect(&m_fields, &RecordFields::changed, &m_pauseInTyping, qOverload<>(&QTimer::start));
    m_checks->offer(Diagnostic::Action::RunAsRoot, tr("Run perf as Root"),
                    [this] { findChild<QCheckBox*>("elevate")->setChecked(true); });
}

QWidget* RecordForm::makeFold(QWidget* folded) {
    auto* fold = new QToolButton;
    fold->setObjectName("showOptions");
    fold->setText(tr("&Options"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setArrowType(Qt::RightArrow);
    fold->setIconSize({10, 10});
    connect(fold, &QToolButton::clicked, this, [fold, folded] {
        folded->setVisible(folded->isHidden());
        fold->setArrowType(folded->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    return fold;
}

RecordSettings RecordForm::settings() const {
    if (const QString missing = m_target->whatIsMissing(); !missing.isEmpty())
        throw Error(missing);
    return m_fields.settings();
}

void RecordForm::setSettings(const RecordSettings& settings) {
    m_fields.setSettings(settings);
}

void RecordForm::setQuestion(Question question) {
    m_question->setQuestion(question);
}

void RecordForm::setEvents(const QStringList& events) {
    m_question->setEvents(events);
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
        m_perfCommand->setCommand({});
        m_checks->showError(message);
        checked(nullptr);
    };
    m_pauseInTyping.stop();
    try {
        m_checking.start(
            [wanted = m_fields.settings(), purpose, earlier = m_latest](Progress& progress) {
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
