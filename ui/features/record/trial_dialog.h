#pragma once

#include "core/capture/repeat/repeater.h"
#include "ui/features/record/fitted_dialog.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace ember {

class DiagnosticView;
class NewRun;
class RecordMonitor;

// Records two commands in turns until the verdict is clear, as `diff --run` does. Both become runs of the history.
class TrialDialog final : public FittedDialog {
    Q_OBJECT

public:
    // Both commands are recorded with the other settings of `after`.
    TrialDialog(const RecordSettings& before, const RecordSettings& after, QWidget* parent);

    void reject() override;  // while recording, it stops, and compares the runs so far

signals:
    void recorded(const QString& before, const QString& after);

private:
    struct Prepared {
        std::vector<Preflight> commands;
        std::vector<std::shared_ptr<NewRun>> entries;
    };

    static Prepared prepare(std::vector<RecordSettings> commands, const Progress& progress);
    void start();
    void record(const Prepared& prepared);
    void finish(const std::vector<RecordResult>& results);
    void setRunning(bool isRunning);

    RecordSettings m_settings;
    std::array<QLineEdit*, 2> m_commands;
    QLineEdit* m_folder;
    QSpinBox* m_budget;
    QCheckBox* m_ignoresFailure;
    QWidget* m_form = nullptr;
    DiagnosticView* m_notice;
    RecordMonitor* m_monitor;
    QPushButton* m_start = nullptr;
    QPushButton* m_cancel = nullptr;
    QTimer m_ticks;
    LatestJob m_preparing;
    std::vector<std::shared_ptr<NewRun>> m_entries;
    std::optional<Repeater> m_repeater;
};

}  // namespace ember
