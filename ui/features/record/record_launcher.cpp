#include "ui/features/record/record_launcher.h"

#include "core/capture/host/refusals.h"
#include "core/capture/plan/installed_files.h"
#include "core/capture/plan/past_setups.h"
#include "core/capture/plan/remedies.h"
#include "ui/features/record/live_window.h"
#include "ui/features/record/question_choice.h"
#include "ui/features/record/record_dialog.h"
#include "ui/features/record/trial_dialog.h"
#include "ui/kit/controls.h"

#include <QFileInfo>

namespace ember {

RecordLauncher::RecordLauncher(QWidget* window) : QObject(window), m_window(window) {}

RecordDialog* RecordLauncher::makeDialog() {
    auto* made = new RecordDialog(m_window);
    connect(made, &RecordDialog::recorded, this, [this, made](const QString& path) {
        if (!made->output().isEmpty())
            m_outputs.insert(QFileInfo(path).absoluteFilePath(), new ProgramOutput(made->output()));
        if (const std::optional<QString> baseline = std::exchange(m_baseline, {}))
            emit recordedToCompare(path, *baseline);
        else
            emit recorded(path);
    });
    connect(made, &RecordDialog::liveViewRequested, this, &RecordLauncher::watch);
    return made;
}

RecordDialog& RecordLauncher::dialog() {
    if (!m_dialog)
        m_dialog = makeDialog();
    return *m_dialog;
}

void RecordLauncher::ask() {
    m_baseline.reset();
    dialog().open();
}

void RecordLauncher::askWithQuestion(Question question) {
    dialog().question().setQuestion(question);
    ask();
}

void RecordLauncher::askWithRemedy(const Origin& origin, Diagnostic::Action remedy) {
    const RecordSettings before = setupForRerun(origin).value_or(RecordSettings{.sink = {.path = {}}});
    dialog().setSettings(withRemedy(before, remedy, probeOwnRecorder()));
    ask();
}

void RecordLauncher::askWithEvents(const QStringList& events) {
    dialog().question().setEvents(events);
    ask();
}

void RecordLauncher::askWith(const RecordSettings& settings) {
    if (!settings.target.isEmpty())
        dialog().setSettings(settings);
    askWithEvents(settings.sampling.events);
}

void RecordLauncher::recordAgain() {
    ask();
    if (const QList<RecordSettings> setups = pastSetups(); !setups.isEmpty()) {
        dialog().setSettings(setups.front());
        dialog().start();
    }
}

void RecordLauncher::recordAgainToCompare(const Origin& baseline) {
    if (pastSetups().isEmpty()) {
        askToCompare(baseline);
        return;
    }
    recordAgain();
    m_baseline.emplace();
}

void RecordLauncher::askToCompare(const Origin& baseline) {
    ask();
    m_baseline.emplace();
    if (const std::optional<RecordSettings> setup = setupForRerun(baseline))
        dialog().setSettings(*setup);
}

void RecordLauncher::askToRepeat(const Origin& origin, const QString& baseline) {
    constexpr Repeats usual{.runs = 10, .warmUps = 1};
    RecordSettings setup = setupForRerun(origin).value_or(RecordSettings{.sink = {.path = {}}});
    setup.repeats = usual;
    dialog().setSettings(setup);
    dialog().showOptions();
    ask();
    m_baseline = baseline;
}

void RecordLauncher::askForTrial(const Origin& before, const Origin& after) {
    auto* trial = new TrialDialog(setupForRerun(before).value_or(RecordSettings()),
                                  setupForRerun(after).value_or(RecordSettings()), m_window);
    connect(trial, &TrialDialog::recorded, this,
            [this](const QString& baseline, const QString& path) { emit recordedToCompare(path, baseline); });
    openOnce(trial);
}

void RecordLauncher::runDemo() {
    m_baseline.reset();
    if (const std::optional<Diagnostic> obstacle = findObstacle(probePerfAccess())) {
        emit exampleOffered(demoSamplePath());
        emit failed(tr("This is an example recording from another machine. %1").arg(obstacle->cause),
                    obstacle->command);
        return;
    }
    RecordDialog* own = makeDialog();  // a separate dialog keeps the user's input intact
    own->setAttribute(Qt::WA_DeleteOnClose);
    own->setSettings({.target = {.command = {demoProgramPath()}}, .sink = {.path = {}}});
    own->open();
    own->start();
}

void RecordLauncher::watch(const Preflight& preflight) {
    try {
        auto* live = new LiveWindow(preflight, m_window);
        connect(live, &LiveWindow::exploringRequested, this, [this](const QString& path) {
            emit recorded(path);
            m_window->raise();
            m_window->activateWindow();
        });
        live->show();
    } catch (const Error& error) {
        emit failed(describe(error), {});
    }
}

}  // namespace ember
