#pragma once

#include "ui/features/counters/count_runs.h"
#include "ui/features/record/form_fields.h"

#include <QWidget>

class QFormLayout;

namespace ember {

class CommandBox;
class DiagnosticView;
class TargetForm;

// What to count and how, with what the machine lacks and the perf command following every change.
class CountForm : public QWidget {
    Q_OBJECT
public:
    CountForm();

    // Asks the machine anew, and then emits one of the first two signals.
    void submit();
    Host host() const;

signals:
    void submitted(const ember::CountRuns::Setup& setup);
    void refused(const QString& reason);
    void exampleRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Reading : std::uint8_t { Once, Repeated, ByTime, ByLeader };

    void addEventRows(QFormLayout& form);
    void addReadingRows(QFormLayout& form);
    void addProgramRows(QFormLayout& form);
    void showReading();
    void chooseEvents();
    CountSettings settings();  // throws an Error
    void check(bool startsThen);
    void showMachine();

    CountSettings m_bound;  // only `settings` brings it up to date
    FormFields m_fields;
    TargetForm* m_target;
    QLineEdit* m_events;
    QLineEdit* m_metrics;
    QCheckBox* m_caches;
    QComboBox* m_topDown;
    QComboBox* m_reading;
    QSpinBox* m_amount;
    QComboBox* m_aggregation;
    DiagnosticView* m_lack;
    CommandBox* m_perfCommand;
    std::optional<std::pair<Host, CountingMachine>> m_machine;
    LatestJob m_probing;
};

}  // namespace ember
