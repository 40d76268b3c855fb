#pragma once

#include "core/capture/plan/preflight.h"
#include "core/jobs/latest_job.h"
#include "ui/features/record/form_fields.h"

#include <QScrollArea>

class QLabel;

namespace ember {

class DiagnosticView;
class CommandBox;
class QuestionChoice;
class TargetForm;

// The target and the question, with collapsible options and the perf command. The checks rerun at every change. It
// scrolls only if the screen is too short.
class RecordForm : public QScrollArea {
    Q_OBJECT
public:
    enum class Purpose : std::uint8_t { File, LiveView };

    explicit RecordForm(QWidget* parent);

    // The settings as typed: an empty output means the cache. Throws an Error if they are incomplete.
    RecordSettings settings();
    void setSettings(const RecordSettings& settings);
    void showOptions();
    QuestionChoice& question() const { return *m_question; }

    // Reruns all checks, since the user may have applied a fix meanwhile. `checked` gets null if it cannot start.
    void checkToStart(Purpose purpose, const std::function<void(const Preflight*)>& checked);
    void check();

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    RecordSettings readFields();
    void runChecks(Purpose purpose, const std::function<void(const Preflight*)>& checked);
    void showPreflight(const Preflight& preflight);

    RecordSettings m_bound;  // updated only by `readFields`
    FormFields m_fields;
    TargetForm* m_target;
    QuestionChoice* m_question;
    DiagnosticView* m_checks;
    QLabel* m_recorder;
    CommandBox* m_perfCommand;
    std::optional<Preflight> m_latest;
    LatestJob m_checking;
};

// The advanced recording options, on four tabs.
QWidget* makeRecordOptions(FormFields& fields, RecordSettings& settings);

}  // namespace ember
