#include "ui/dialogs/record_dialog.h"

#include "core/base/error.h"
#include "core/capture/recorder.h"
#include "ui/dialogs/notice.h"
#include "ui/dialogs/record_form.h"
#include "ui/dialogs/record_monitor.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace ember {

RecordDialog::RecordDialog(QWidget* parent)
    : QDialog(parent), m_form(new RecordForm(this)), m_notice(new Notice(this)), m_monitor(new RecordMonitor(this)) {
    setObjectName("recordDialog");
    setWindowTitle(tr("Record"));

    auto* title = new QLabel(tr("Record a program"), this);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    large.setWeight(QFont::DemiBold);
    title->setFont(large);
    auto* hint = new QLabel(tr("Type its command as in a terminal. The flame graph opens when it ends."), this);
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(title);
    heading->addWidget(hint);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(14);
    layout->addStrut(fontMetrics().averageCharWidth() * 90);
    layout->addLayout(heading);
    layout->addWidget(m_form);
    layout->addWidget(m_notice);
    layout->addWidget(m_monitor, 1);
    layout->addStretch();
    layout->addWidget(makeButtons());

    m_ticks.setInterval(100);
    m_ticks.callOnTimeout(this, &RecordDialog::refreshMonitor);
    setState(State::Editing);
    checkAccess();
}

RecordDialog::~RecordDialog() = default;

QWidget* RecordDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(this);
    const auto add = [&](const char* name, const QString& text, QDialogButtonBox::ButtonRole role, auto action) {
        QPushButton* button = buttons->addButton(text, role);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    m_start = add("start", tr("&Start"), QDialogButtonBox::AcceptRole, &RecordDialog::start);
    m_stop = add("stop", tr("&Stop"), QDialogButtonBox::AcceptRole, &RecordDialog::stop);
    m_openAnyway = add("openAnyway", tr("Open &Anyway"), QDialogButtonBox::ActionRole, &RecordDialog::deliver);
    m_cancel = add("cancel", tr("Cancel"), QDialogButtonBox::RejectRole, &RecordDialog::reject);
    return buttons;
}

void RecordDialog::setCommand(const QString& program, const QStringList& arguments) {
    m_form->setCommand(QStringList{program} + arguments);
}

void RecordDialog::setEvents(const QStringList& events) {
    m_form->setEvents(events);
}

// Asked anew at each start: the user may have applied the fix meanwhile.
std::optional<PerfAccess> RecordDialog::checkAccess() {
    PerfAccess access = probePerfAccess();
    m_form->setAccess(access);
    if (const std::optional<Obstacle> obstacle = findObstacle(access)) {
        m_notice->report(obstacle->problem, obstacle->fix);
        return std::nullopt;
    }
    m_notice->hide();
    return access;
}

void RecordDialog::start() {
    if (m_state != State::Editing)
        return;
    const std::optional<PerfAccess> access = checkAccess();
    if (!access)
        return;
    try {
        const RecordSettings settings = m_form->settings();
        QDir().mkpath(QFileInfo(settings.output).path());  // the recorder reports a failure
        m_recorder = std::make_unique<Recorder>(
            settings, *access,
            Recorder::Callbacks{.printed = [this](const QByteArray& text) { m_monitor->addOutput(text); },
                                .finished = [this](const RecordResult& result) { finish(result); }});
    } catch (const Error& error) {
        m_notice->report(describe(error));
        return;
    }
    m_recordingPath.clear();
    m_monitor->restart();
    setState(State::Recording);
}

void RecordDialog::stop() {
    m_recorder->stop();
    setState(State::Stopping);
}

void RecordDialog::reject() {
    if (m_state == State::Editing)
        QDialog::reject();
    else
        stop();
}

void RecordDialog::finish(const RecordResult& result) {
    m_recordingPath = result.path;
    setState(State::Editing);
    if (result.path.isEmpty())
        m_notice->report(result.failure);
    else if (!result.notes.empty())
        m_notice->report(result.notes.join('\n'));
    else
        deliver();
}

void RecordDialog::deliver() {
    emit recorded(m_recordingPath);
    accept();
}

void RecordDialog::setState(State state) {
    m_state = state;
    const bool isEditing = state == State::Editing;
    m_form->setEnabled(isEditing);
    m_start->setVisible(isEditing);
    m_cancel->setVisible(isEditing);
    m_openAnyway->setVisible(!m_recordingPath.isEmpty());
    m_stop->setVisible(!isEditing);
    m_stop->setEnabled(state == State::Recording);
    if (isEditing) {
        m_ticks.stop();
        m_form->setFocus();
    } else {
        m_ticks.start();
        m_stop->setFocus();
    }
    (isEditing ? m_start : m_stop)->setDefault(true);
    if (m_recorder)
        refreshMonitor();
}

void RecordDialog::refreshMonitor() {
    QString state = tr("Ended");
    if (m_state != State::Editing)
        state = m_state == State::Recording ? tr("Recording…") : tr("Finishing the file…");
    m_monitor->refresh(state, m_recorder->bytesWritten());
}

// Grows and shrinks as parts come and go, and otherwise keeps the size that the user gave it.
bool RecordDialog::event(QEvent* event) {
    const bool handled = QDialog::event(event);
    if (event->type() == QEvent::LayoutRequest && isVisible()) {
        const int height = hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height();
        if (std::exchange(m_fittedHeight, height) != height)
            resize(width(), height);
    }
    return handled;
}

}  // namespace ember
