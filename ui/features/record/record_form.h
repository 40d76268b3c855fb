#pragma once

#include "core/capture/plan/preflight.h"
#include "core/jobs/latest_job.h"
#include "ui/features/record/form_fields.h"

#include <QScrollArea>

namespace ember {

class DiagnosticView;
class CommandBox;
class QuestionChoice;
class TargetForm;

// A target and a question, with the options and the perf command folded away, and the checks following every change.
// It scrolls only where the screen is too low for it.
class RecordForm : public QScrollArea {
    Q_OBJECT
public:
    enum class Purpose : std::uint8_t { File, LiveView };

    explicit RecordForm(QWidget* parent);

    // As they were typed: no output means the cache. Throws an Error if they are not complete.
    RecordSettings settings();
    void setSettings(const RecordSettings& settings);
    QuestionChoice& question() const { return *m_question; }

    // Checks everything anew, since the user may have applied a fix meanwhile. It passes nothing if it cannot start.
    void checkToStart(Purpose purpose, const std::function<void(const Preflight*)>& checked);
    void check();

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeFold(QWidget* folded);
    RecordSettings readFields();
    void runChecks(Purpose purpose, const std::function<void(const Preflight*)>& checked);
    void showPreflight(const Preflight& preflight);

    RecordSettings m_bound;  // only `readFields` brings it up to date
    FormFields m_fields;
    TargetForm* m_target;
    QuestionChoice* m_question;
    DiagnosticView* m_checks;
    CommandBox* m_perfCommand;
    std::optional<Preflight> m_latest;
    LatestJob m_checking;
};

// The options that a first recording does not need, on four tabs.
QWidget* makeRecordOptions(FormFields& fields, RecordSettings& settings);

}  // namespace ember
