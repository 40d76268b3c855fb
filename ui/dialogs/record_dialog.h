#pragma once

#include "core/capture/perf_access.h"

#include <QDialog>
#include <QTimer>

#include <memory>

namespace ember {

class Notice;
class Recorder;
class RecordForm;
class RecordMonitor;
struct RecordResult;

// Launches a program under perf. It stays open after a failure, with all that was typed and printed.
class RecordDialog : public QDialog {
    Q_OBJECT
public:
    explicit RecordDialog(QWidget* parent);
    ~RecordDialog() override;

    void setCommand(const QString& program, const QStringList& arguments);
    void setEvents(const QStringList& events);
    void start();
    // While recording, Escape and the close button mean Stop, so that nothing recorded is lost.
    void reject() override;

signals:
    // The dialog closes after this.
    void recorded(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    enum class State { Editing, Recording, Stopping };

    QWidget* makeButtons();
    std::optional<PerfAccess> checkAccess();
    void stop();
    void finish(const RecordResult& result);
    void deliver();
    void setState(State state);
    void refreshMonitor();

    RecordForm* m_form;
    Notice* m_notice;
    RecordMonitor* m_monitor;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_openAnyway = nullptr;
    QPushButton* m_cancel = nullptr;
    State m_state = State::Editing;
    QString m_recordingPath;
    int m_fittedHeight = 0;
    QTimer m_ticks;
    std::unique_ptr<Recorder> m_recorder;
};

}  // namespace ember
