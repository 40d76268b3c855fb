#include "ui/features/counters/count_form.h"

#include "core/base/error.h"
#include "core/capture/host/refusals.h"
#include "core/features/events/catalogue_text.h"
#include "core/features/events/event_spec.h"
#include "ui/features/events/event_dialogs.h"
#include "ui/features/record/target_form.h"
#include "ui/kit/command_box.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace ember {
namespace {

QStringList wordsOf(const QLineEdit* line) {
    return line->text().replace(", ", ",").split(' ', Qt::SkipEmptyParts);
}

}  // namespace

CountForm::CountForm()
    : m_target(new TargetForm(m_fields, m_bound.target)),
      m_events(new QLineEdit),
      m_metrics(new QLineEdit),
      m_caches(new QCheckBox(tr("Cache events too"))),
      m_topDown(
          makeChoice(tr("Top-down"), {tr("No breakdown"), tr("Level 1"), tr("Levels 1 and 2"), tr("Levels 1 to 3"),
                                      tr("Run again for each level, down to the bottleneck")})),
      m_reading(makeChoice(tr("Read"), {tr("Once, at the end"), tr("The mean of several runs"), tr("At intervals"),
                                        tr("After so many of the first event")})),
      m_amount(new QSpinBox),
      m_aggregation(makeChoice(tr("Divide"), {tr("One total"), tr("Per CPU"), tr("Per core"), tr("Per die"),
                                              tr("Per socket"), tr("Per NUMA node"), tr("Per thread")})),
      m_unavailability(new DiagnosticView("lack")),
      m_perfCommand(new CommandBox(tr("The perf command"), 3, this)) {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(14);
    addEventRows(*form);
    addReadingRows(*form);
    addProgramRows(*form);
    m_unavailability->offer(Diagnostic::Action::ShowExample, tr("Show an Example"),
                            [this] { emit exampleRequested(); });
    m_perfCommand->setObjectName("perfCommand");

    setLayout(makeColumn({.gap = 12}, {m_target, form, m_unavailability, m_perfCommand}));
    setFocusProxy(m_target);

    connect(&m_fields, &FormFields::edited, this, [this] { check(false); });
}

void CountForm::addEventRows(QFormLayout& form) {
    m_events->setPlaceholderText(tr("time, switches, faults, cycles, instructions and branches"));
    m_events->setAccessibleName(tr("Events"));
    m_metrics->setPlaceholderText(tr("perf’s metrics, such as IPC"));
    m_metrics->setAccessibleName(tr("Metrics"));
    form.addRow(tr("Events"), withButton(m_fields.watch("events", m_events, &QLineEdit::textChanged), "chooseEvents",
                                         tr("Choose Events…"), [this] { chooseEvents(); }));
    form.addRow(QString(),
                sideBySide(m_fields.watch("caches", m_caches, &QCheckBox::toggled),
                           m_fields.flag("system", m_bound.countsSystemToo, tr("The whole system beside it"))));
    form.addRow(tr("Top-down"), sideBySide(m_fields.watch("topDown", m_topDown, &QComboBox::currentIndexChanged),
                                           m_fields.watch("metrics", m_metrics, &QLineEdit::textChanged)));
}

void CountForm::addReadingRows(QFormLayout& form) {
    m_amount->setAccessibleName(tr("How many"));
    m_amount->setGroupSeparatorShown(true);
    connect(m_reading, &QComboBox::currentIndexChanged, this, &CountForm::showReading);
    showReading();
    form.addRow(tr("Read"), sideBySide(m_fields.watch("reading", m_reading, &QComboBox::currentIndexChanged),
                                       m_fields.watch("amount", m_amount, &QSpinBox::valueChanged)));
    form.addRow(tr("Divide"), m_fields.watch("aggregation", m_aggregation, &QComboBox::currentIndexChanged));
    const auto [delay, duration] = m_fields.timing(m_bound.timing);
    form.addRow(tr("Delay, duration"), sideBySide(delay, duration));
}

void CountForm::addProgramRows(QFormLayout& form) {
    const FormFields::ProgramFields program = m_fields.program(m_bound.target);
    form.addRow(tr("Folder, input"), sideBySide(program.folder, program.input));
    form.addRow(tr("Environment"), program.environment);
    form.addRow(tr("Pin to CPUs"), program.pinnedCpus);
}

void CountForm::showReading() {
    const std::array amounts{std::tuple{1, 1, QString()}, std::tuple{5, maxRepeats, tr(" runs")},
                             std::tuple{250, 3'600'000, tr(" ms")}, std::tuple{10'000'000, INT_MAX, tr(" events")}};
    const auto& [usual, most, suffix] = amounts.at(m_reading->currentIndex());
    m_amount->setRange(1, most);
    m_amount->setValue(usual);
    m_amount->setSuffix(suffix);
    m_amount->setVisible(m_reading->currentIndex() != Once);
}

void CountForm::chooseEvents() {
    std::vector<EventSpec> events;
    try {
        events = parseEventWords(wordsOf(m_events));
    } catch (const SpecError& error) {
        emit refused(describe(error));
        return;
    }
    auto* dialog = new EventChoiceDialog(events, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_events->setText(dialog->events().join(' ')); });
    openOnce(dialog);
}

CountSettings CountForm::settings() {
    m_bound = {};
    m_fields.read();
    const bool drills = m_topDown->currentIndex() > deepestTopDownLevel;
    CountSettings settings{.target = m_bound.target,
                           .timing = m_bound.timing,
                           .detail = m_caches->isChecked() ? 1 : 0,
                           .metrics = wordsOf(m_metrics).join(',').split(',', Qt::SkipEmptyParts),
                           .aggregation = Aggregation(m_aggregation->currentIndex()),
                           .countsSystemToo = m_bound.countsSystemToo,
                           .repeats = m_reading->currentIndex() == Repeated ? m_amount->value() : 1,
                           .topDownLevel = drills ? 1 : m_topDown->currentIndex(),
                           .drillsToBottleneck = drills};
    if (m_reading->currentIndex() == ByTime)
        settings.interval = std::chrono::milliseconds(m_amount->value());
    else if (m_reading->currentIndex() == ByLeader)
        settings.leaderPeriod = m_amount->value();
    // The picker offers metrics among the events.
    for (const QString& word : wordsOf(m_events))
        (m_machine && m_machine->second.metricNames.contains(word) ? settings.metrics : settings.events) << word;
    return settings;
}

Host CountForm::host() const {
    return m_target->host();
}

void CountForm::submit() {
    if (const QString missing = m_target->whatIsMissing(); !missing.isEmpty())
        emit refused(missing);
    else
        check(true);
}

void CountForm::check(bool startsThen) {
    const auto fail = [this, startsThen](const QString& reason) {
        m_perfCommand->setCommand({});
        if (startsThen)
            emit refused(reason);
    };
    const auto proceed = [this, startsThen, fail] {
        try {
            showMachine();
            m_perfCommand->setCommand(commandLineOf(planCounting(settings(), m_machine->second)));
            if (startsThen)
                emit submitted({settings(), m_machine->second});
        } catch (const Error& error) {
            fail(describe(error));
        }
    };
    m_fields.dropPendingEdit();
    const Host host = this->host();
    std::optional<CountSettings> wanted;
    try {
        wanted = startsThen ? std::optional(settings()) : std::nullopt;
    } catch (const Error& error) {
        fail(describe(error));
        return;
    }
    if (!startsThen && m_machine && m_machine->first == host) {
        proceed();
    } else if (startsThen || !m_target->isTypingHost()) {
        m_probing.start(
            [host, wanted](Progress& progress) {
                std::pair<CountingMachine, QString> found{CountingMachine::probe(host, progress), {}};
                try {
                    if (wanted)
                        requireTarget(wanted->target, progress);
                } catch (const Error& error) {
                    found.second = describe(error);
                }
                return found;
            },
            [this, host, proceed, fail](std::pair<CountingMachine, QString> found) {
                m_machine.emplace(host, std::move(found.first));
                if (found.second.isEmpty()) {
                    proceed();
                } else {
                    showMachine();
                    fail(found.second);
                }
            },
            fail);
    }
}

void CountForm::showMachine() {
    const CountingMachine& machine = m_machine->second;
    const QString unavailability = machine.topDownObstacle();
    m_topDown->setEnabled(unavailability.isEmpty());
    if (unavailability.isEmpty()) {
        m_unavailability->hide();
        return;
    }
    m_topDown->setCurrentIndex(0);
    Diagnostic why{
        "no-top-down", Severity::Note, unavailability, {}, tr("Cycles, instructions and misses can still be counted.")};
    if (const std::optional<Diagnostic> obstacle = findObstacle(machine.access)) {
        why = *obstacle;
        why.remedy = tr("Counts from elsewhere can still be opened or pasted.");
    } else if (!machine.access.hasHardwareCounters) {
        why.cause = describeUnavailability(Unavailability::NoCounters).cause + ' ' +
                    tr("So there are no cycles, instructions or misses here, and no top-down breakdown.");
        why.remedy = tr("Time, switches, page faults and tracepoints can still be counted.");
    }
    why.action = Diagnostic::Action::ShowExample;
    m_unavailability->setDiagnostics({why});
}

void CountForm::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!m_probing.isRunning())
        check(false);
}

}  // namespace ember
