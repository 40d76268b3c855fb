#include "ui/features/record/trial_dialog.h"

#include "core/capture/host/shell_words.h"
#include "core/capture/repeat/trial_judge.h"
#include "core/history/new_run.h"
#include "ui/features/record/record_monitor.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

#include <QCheckBox>
#include <QSpinBox>

namespace ember {

TrialDialog::TrialDialog(const RecordSettings& before, const RecordSettings& after, QWidget* parent)
    : FittedDialog(parent),
      m_settings{.target = after.target.isLaunch() ? after.target : Target(), .sampling = after.sampling},
      m_commands{new QLineEdit(joinWords(before.target.command)), new QLineEdit(joinWords(after.target.command))},
      m_folder(new QLineEdit(m_settings.target.folder)),
      m_budget(new QSpinBox),
      m_ignoresFailure(new QCheckBox(tr("Go on if a command exits with an error"))),
      m_notice(new DiagnosticView("trialOutcome")),
      m_monitor(new RecordMonitor(this)) {
    setObjectName("trialDialog");
    setWindowTitle(tr("Compare Two Commands"));
    if (before.target.command == after.target.command)  // the old build is no longer there
        m_commands[0]->clear();
    m_commands[0]->setObjectName("commandBefore");
    m_commands[0]->setPlaceholderText("./app-old input.txt");
    m_commands[1]->setObjectName("commandAfter");
    m_commands[1]->setPlaceholderText("./app input.txt");
    m_folder->setPlaceholderText(QDir::currentPath());
    m_budget->setRange(1, int(std::chrono::seconds(std::chrono::days(1)).count()));
    m_budget->setValue(int(TrialSettings::defaultBudget.count()));
    m_budget->setSuffix(" s");

    auto* form = new Form;
    form->addField(tr("Before"), m_commands[0]);
    form->addField(tr("After"), m_commands[1]);
    form->addField(tr("Directory"), m_folder);
    form->addField(tr("Time limit"), makeRow({.gap = 14}, {m_budget, m_ignoresFailure, stretch(1)}));
    m_form = widgetWith(form);
    auto* buttons = new QDialogButtonBox(this);
    m_start = addButton(*buttons, QDialogButtonBox::AcceptRole, "startTrial", tr("&Start"), [this] { start(); });
    m_cancel = addButton(*buttons, QDialogButtonBox::RejectRole, "cancelTrial", {}, [this] { reject(); });
    m_start->setDefault(true);
    QLabel* hint = paragraph(tr("The two commands are recorded in turns until the verdict is clear, so that a busy "
                                "machine affects both alike. Keep a copy of the old build to compare with."),
                             "muted");
    QBoxLayout* column =
        makeColumn({.margins = dialogMargins, .gap = 14}, {hint, m_form, m_notice, m_monitor, stretch(), buttons});
    column->addStrut(fontMetrics().horizontalAdvance('x') * 90);
    setLayout(column);
    m_commands[0]->setFocus();

    m_ticks.setInterval(100);
    m_ticks.callOnTimeout(this, [this] { m_monitor->refresh(m_repeater ? m_repeater->status() : tr("Checking…")); });
    setRunning(false);
}

TrialDialog::Prepared TrialDialog::prepare(std::vector<RecordSettings> commands, const Progress& progress) {
    Prepared prepared;
    for (RecordSettings& settings : commands) {
        const auto entry = std::make_shared<NewRun>(settings.target, newRunFileFor(settings.target));
        settings.sink.path = toQString(entry->recording());
        prepared.entries.push_back(entry);
        if (const Diagnostic* obstacle = prepared.commands.emplace_back(Preflight::run(settings, progress)).obstacle())
            throw Error(obstacle->text());
    }
    return prepared;
}

void TrialDialog::start() {
    std::vector<RecordSettings> commands;
    for (const QLineEdit* field : m_commands) {
        RecordSettings& settings = commands.emplace_back(m_settings);
        settings.target.command = wordsToLaunch(field->text());
        settings.target.folder = m_folder->text();
        if (settings.target.command.isEmpty()) {
            m_notice->showError(tr("Enter both commands."));
            return;
        }
    }
    m_repeater.reset();
    m_notice->setDiagnostics({});
    m_monitor->restart();
    setRunning(true);
    m_preparing.start(
        std::bind_front(prepare, commands), [this](const Prepared& prepared) { record(prepared); },
        [this](const QString& message) { finish({{.failure = message}}); });
}

void TrialDialog::record(const Prepared& prepared) {
    m_entries = prepared.entries;
    const auto judge = std::make_shared<TrialJudge>(TrialSettings{.budget = std::chrono::seconds(m_budget->value()),
                                                                  .ignoresFailure = m_ignoresFailure->isChecked()});
    try {
        m_repeater.emplace(prepared.commands, judge->plan(),
                           Repeater::Callbacks{.printed = std::bind_front(&RecordMonitor::addOutput, m_monitor),
                                               .finished = std::bind_front(&TrialDialog::finish, this)});
    } catch (const Error& error) {
        finish({{.failure = describe(error)}});
    }
}

void TrialDialog::finish(const std::vector<RecordResult>& results) {
    setRunning(false);
    m_monitor->refresh(tr("Ended"));
    m_entries.clear();
    if (const QString failure = failureOfTrial(results); !failure.isEmpty()) {
        m_notice->showError(failure);
        return;
    }
    emit recorded(results.front().path, results.back().path);
    accept();
}

void TrialDialog::reject() {
    if (m_repeater && m_ticks.isActive())
        m_repeater->stop();
    else
        QDialog::reject();
}

void TrialDialog::setRunning(bool isRunning) {
    isRunning ? m_ticks.start() : m_ticks.stop();
    m_form->setEnabled(!isRunning);
    m_start->setVisible(!isRunning);
    m_cancel->setText(isRunning ? tr("&Stop") : tr("Cancel"));
}

}  // namespace ember
