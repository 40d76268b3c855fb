#pragma once

#include "ui/features/record/fitted_dialog.h"
#include "ui/features/record/record_form.h"

#include <QTimer>

#include <memory>

class QLabel;
class QMenu;

namespace ember {

class DiagnosticView;
class NewRun;
class ProgramOutput;
class Recorder;
class Repeater;
class RecordMonitor;
struct RecordResult;

// Sets up a recording and runs it. After a failure it stays open, with its input and the run's output.
class RecordDialog : public FittedDialog {
    Q_OBJECT
public:
    explicit RecordDialog(QWidget* parent);
    ~RecordDialog() override;

    void setSettings(const RecordSettings& settings) { m_form->setSettings(settings); }
    void showOptions() { m_form->showOptions(); }
    QuestionChoice& question() const { return m_form->question(); }
    const ProgramOutput& output() const;  // of the last run
    void start() { checkAndStart(RecordForm::Purpose::File); }
    // While recording, Escape and the close button mean Stop, so that nothing recorded is lost.
    void reject() override;

signals:
    // The dialog closes after either.
    void recorded(const QString& path);
    void liveViewRequested(const ember::Preflight& preflight);

protected:
    bool focusNextPrevChild(bool isNext) override;

private:
    enum class State : std::uint8_t { Editing, Checking, Recording };

    QLayout* makeHeading();
    QWidget* makeButtons();
    void fillPastSetups(QMenu& menu);
    void checkAndStart(RecordForm::Purpose purpose);
    void enterInHistory(const Preflight& preflight);
    void record(const Preflight& preflight);
    void finish(const RecordResult& result);
    void showSnapshot(const RecordResult& snapshot);
    void deliver();
    void setState(State state);
    void refreshMonitor();

    RecordForm* m_form;
    DiagnosticView* m_notice;
    RecordMonitor* m_monitor;
    QLabel* m_hint;
    QPushButton* m_past = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_watch = nullptr;
    QPushButton* m_pause = nullptr;
    QPushButton* m_snapshot = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_openAnyway = nullptr;
    QPushButton* m_cancel = nullptr;
    State m_state = State::Editing;
    QString m_recordingPath;
    QTimer m_ticks;
    LatestJob m_entering;
    std::shared_ptr<NewRun> m_entry;
    std::unique_ptr<Recorder> m_recorder;  // one of these two records
    std::unique_ptr<Repeater> m_repeater;
};

}  // namespace ember
