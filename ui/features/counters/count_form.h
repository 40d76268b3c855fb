#pragma once

#include "ui/features/counters/count_runs.h"
#include "ui/features/record/form_fields.h"

#include <QWidget>

class QFormLayout;

namespace ember {

class CommandBox;
class DiagnosticView;
class TargetForm;

// The form for what to count and how. The machine's limits and the perf command are updated at every change.
class CountForm : public QWidget {
    Q_OBJECT
public:
    CountForm();

    // Probes the machine again, then emits `submitted` or `refused`.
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

    CountSettings m_bound;  // updated only by `settings`
    FormFields m_fields;
    TargetForm* m_target;
    QLineEdit* m_events;
    QLineEdit* m_metrics;
    QCheckBox* m_caches;
    QComboBox* m_topDown;
    QComboBox* m_reading;
    QSpinBox* m_amount;
    QComboBox* m_aggregation;
    DiagnosticView* m_unavailability;
    CommandBox* m_perfCommand;
    std::optional<std::pair<Host, CountingMachine>> m_machine;
    LatestJob m_probing;
};

}  // namespace ember
