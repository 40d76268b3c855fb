#include "ui/features/record/record_options.h"

#include "ui/kit/path_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace ember {
namespace {

void addPathRow(QFormLayout& form, const QString& label, QLineEdit* field, PathKind kind) {
    form.addRow(label, withButton(field, "choosePath", RecordOptions::tr("Browse…"), [=] {
                    choosePath(
                        field, label, kind, [field](const QString& path) { field->setText(path); }, field->text());
                }));
}

}  // namespace

RecordOptions::RecordOptions(FormFields& fields, RecordSettings& settings)
    : m_fields(&fields), m_tabs(new QTabBar), m_pages(new QStackedWidget) {
    m_tabs->setObjectName("optionTabs");
    m_tabs->setAccessibleName(tr("Options"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    column->addWidget(m_pages);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    addTiming(addPage(tr("When")), settings.timing, settings.control);
    addProgram(addPage(tr("Program")), settings.target);
    addSampling(addPage(tr("Sampling")), settings.sampling);
    addOutput(addPage(tr("File and perf")), settings);
}

QFormLayout& RecordOptions::addPage(const QString& title) {
    auto* page = new QWidget;
    m_pages->addWidget(page);
    m_tabs->addTab(title);
    auto* form = new QFormLayout(page);
    form->setContentsMargins(10, 4, 0, 0);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(14);
    return *form;
}

void RecordOptions::addTiming(QFormLayout& form, Timing& timing, Control& control) {
    const auto [delay, duration] = m_fields->timing(timing);
    QCheckBox* paused = m_fields->flag("startsPaused", control.startsPaused, tr("Paused, until told to resume"));
    connect(paused, &QCheckBox::toggled, delay, &QWidget::setDisabled);
    form.addRow(tr("Start"), sideBySide(delay, paused));
    form.addRow(tr("Duration"), duration);
    form.addRow(tr("Control FIFO"), m_fields->path("controlFifo", control.commandFifo,
                                                   tr("a path to which a script writes enable, disable or stop")));
    form.addRow(tr("Answers"), m_fields->path("acknowledgementFifo", control.ackFifo,
                                              tr("a second FIFO, which gets “ack” once a command holds")));
}

void RecordOptions::addProgram(QFormLayout& form, Target& target) {
    const FormFields::ProgramFields program = m_fields->program(target);
    addPathRow(form, tr("Folder"), program.folder, PathKind::Folder);
    form.addRow(tr("Environment"), program.environment);
    addPathRow(form, tr("Input"), program.input, PathKind::File);
    form.addRow(tr("Pin to CPUs"), program.pinnedCpus);
}

void RecordOptions::addSampling(QFormLayout& form, Sampling& sampling) {
    QSpinBox* limit = m_fields->number("stackLimit", sampling.stackLimit, largestStackCopy, tr("the usual depth"));
    limit->setAccessibleName(tr("Stack size"));
    limit->setToolTip(tr("For DWARF, the bytes of stack to copy (8192); for frame pointers, the frames to follow."));
    form.addRow(tr("Rate"), makeRate(sampling));
    form.addRow(tr("Stacks"), sideBySide(makeStacks(sampling), limit));
    form.addRow(tr("Context switches"), makeSwitches(sampling));
    form.addRow(QString(), m_fields->flag("branches", sampling.recordsBranches,
                                          tr("Also record the last branches before each sample")));
}

QLayout* RecordOptions::makeRate(Sampling& sampling) {
    QComboBox* kind = makeChoice(tr("Kind of rate"), {tr("Samples per second"), tr("Events per sample")});
    kind->setObjectName("rateKind");
    connect(kind, &QComboBox::currentIndexChanged, m_fields, &FormFields::noteEdit);
    auto* rate = new QSpinBox;
    rate->setAccessibleName(tr("Rate"));
    rate->setMaximum(std::numeric_limits<int>::max());
    rate->setSpecialValueText(tr("the usual rate"));
    const auto read = [=, &sampling] {
        if (rate->value() > 0 && kind->currentIndex() == 0)
            sampling.frequency = rate->value();
        else if (rate->value() > 0)
            sampling.period = rate->value();
    };
    return sideBySide(kind, m_fields->bind("rate", rate, &QSpinBox::valueChanged, read, [=, &sampling] {
        kind->setCurrentIndex(sampling.period ? 1 : 0);
        rate->setValue(int(sampling.period.value_or(sampling.frequency.value_or(0))));
    }));
}

QComboBox* RecordOptions::makeStacks(Sampling& sampling) {
    QComboBox* stacks = makeChoice(tr("Stacks"), {tr("What suits the target"), tr("DWARF: works for any program"),
                                                  tr("Frame pointers: small files"), tr("Branch records (LBR)"),
                                                  tr("None: functions without their callers")});
    stacks->setToolTip(tr("DWARF stacks are raw copies of the program’s stack memory, so the file can hold secrets. A "
                          "saved .ember has none."));
    return m_fields->bind(
        "stacks", stacks, &QComboBox::currentIndexChanged,
        [=, &sampling] { sampling.stacks = StackMethod(stacks->currentIndex()); },
        [=, &sampling] { stacks->setCurrentIndex(raw(sampling.stacks)); });
}

QComboBox* RecordOptions::makeSwitches(Sampling& sampling) {
    static constexpr std::array<std::optional<bool>, 3> meanings{std::nullopt, true, false};
    QComboBox* switches = makeChoice(tr("Context switches"),
                                     {tr("Of processes, but not of the whole system"), tr("Always"), tr("Never")});
    return m_fields->bind(
        "switches", switches, &QComboBox::currentIndexChanged,
        [=, &sampling] { sampling.recordsSwitches = meanings.at(switches->currentIndex()); },
        [=, &sampling] {
            switches->setCurrentIndex(int(std::ranges::find(meanings, sampling.recordsSwitches) - meanings.begin()));
        });
}

void RecordOptions::addOutput(QFormLayout& form, RecordSettings& settings) {
    constexpr int strongestCompression = 22;
    QSpinBox* level =
        m_fields->number("compression", settings.sink.compressionLevel, strongestCompression, tr("not compressed"));
    level->setPrefix(tr("compressed at level "));
    level->setAccessibleName(tr("Compression"));
    QLineEdit* path = m_fields->path("outputPath", settings.sink.path, tr("a new one among the recorded runs"));
    path->setAccessibleName(tr("File"));
    form.addRow(tr("File"), sideBySide(path, level));
    form.addRow(tr("Buffer"),
                m_fields->text("bufferSize", settings.sampling.bufferSize, tr("for each CPU, such as 8M")));
    form.addRow(tr("More arguments"), m_fields->words("perfArguments", settings.perfArguments, tr("for perf record")));
    form.addRow(QString(),
                m_fields->flag("elevate", settings.isElevated, tr("Run perf, and only perf, as root through pkexec")));
}

}  // namespace ember
