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

using Settings = RecordSettings;

void addPathRow(QFormLayout& form, const QString& label, QLineEdit* field, PathKind kind) {
    field->setAccessibleName(label);
    form.addRow(label, withButton(field, "choosePath", RecordOptions::tr("Browse…"), [=] {
                    choosePath(
                        field, label, kind, [field](const QString& path) { field->setText(path); }, field->text());
                }));
}

}  // namespace

RecordOptions::RecordOptions(RecordFields& fields)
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

    addTiming(addPage(tr("When")));
    addProgram(addPage(tr("Program")));
    addSampling(addPage(tr("Sampling")));
    addOutput(addPage(tr("File and perf")));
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

void RecordOptions::addTiming(QFormLayout& form) {
    QWidget* delay = m_fields->seconds("delay", &Settings::delay, tr("at once"));
    QCheckBox* paused = m_fields->flag("startsPaused", &Settings::startsPaused, tr("Paused, until told to resume"));
    connect(paused, &QCheckBox::toggled, delay, &QWidget::setDisabled);
    delay->setAccessibleName(tr("Delay"));
    form.addRow(tr("Start"), sideBySide(delay, paused));
    form.addRow(tr("Duration"),
                m_fields->seconds("duration", &Settings::duration, tr("until it ends, or you stop it")));
    form.addRow(tr("Control FIFO"), m_fields->path("controlFifo", &Settings::controlFifo,
                                                   tr("a path to which a script writes enable, disable or stop")));
    form.addRow(tr("Answers"), m_fields->path("acknowledgementFifo", &Settings::acknowledgementFifo,
                                              tr("a second FIFO, which gets “ack” once a command holds")));
}

void RecordOptions::addProgram(QFormLayout& form) {
    addPathRow(form, tr("Folder"), m_fields->path("folder", &Settings::folder, tr("the current one")),
               PathKind::Folder);
    form.addRow(tr("Environment"), m_fields->words("environment", &Settings::environment, "NAME=value OTHER='a b'"));
    addPathRow(form, tr("Input"), m_fields->path("input", &Settings::input, tr("a file for its standard input")),
               PathKind::File);
    form.addRow(tr("Pin to CPUs"),
                m_fields->text("pinnedCpus", &Settings::pinnedCpus, tr("all, or a list such as 0,2-3")));
}

void RecordOptions::addSampling(QFormLayout& form) {
    constexpr int largestStackCopy = 65528;
    QSpinBox* limit = m_fields->number("stackLimit", &Settings::stackLimit, largestStackCopy, tr("the usual depth"));
    limit->setAccessibleName(tr("Stack size"));
    limit->setToolTip(tr("For DWARF, the bytes of stack to copy (8192); for frame pointers, the frames to follow."));
    form.addRow(tr("Rate"), makeRate());
    form.addRow(tr("Stacks"), sideBySide(makeStacks(), limit));
    form.addRow(tr("Context switches"), makeSwitches());
    form.addRow(QString(), m_fields->flag("branches", &Settings::recordsBranches,
                                          tr("Also record the last branches before each sample")));
}

QLayout* RecordOptions::makeRate() {
    QComboBox* kind = makeChoice(tr("Kind of rate"), {tr("Samples per second"), tr("Events per sample")});
    kind->setObjectName("rateKind");
    connect(kind, &QComboBox::currentIndexChanged, m_fields, &RecordFields::changed);
    auto* rate = new QSpinBox;
    rate->setAccessibleName(tr("Rate"));
    rate->setMaximum(std::numeric_limits<int>::max());
    rate->setSpecialValueText(tr("the usual rate"));
    const auto read = [=](Settings& settings) {
        if (rate->value() > 0 && kind->currentIndex() == 0)
            settings.frequency = rate->value();
        else if (rate->value() > 0)
            settings.period = rate->value();
    };
    return sideBySide(kind, m_fields->add("rate", rate, &QSpinBox::valueChanged, read, [=](const Settings& settings) {
        kind->setCurrentIndex(settings.period ? 1 : 0);
        rate->setValue(int(settings.period.value_or(settings.frequency.value_or(0))));
    }));
}

QComboBox* RecordOptions::makeStacks() {
    QComboBox* stacks = makeChoice(tr("Stacks"), {tr("What suits the target"), tr("DWARF: works for any program"),
                                                  tr("Frame pointers: small files"), tr("Branch records (LBR)"),
                                                  tr("None: functions without their callers")});
    stacks->setToolTip(tr("DWARF stacks are raw copies of the program’s stack memory, so the file can hold secrets. A "
                          "saved .ember has none."));
    return m_fields->add(
        "stacks", stacks, &QComboBox::currentIndexChanged,
        [=](Settings& settings) { settings.stacks = StackMethod(stacks->currentIndex()); },
        [=](const Settings& settings) { stacks->setCurrentIndex(raw(settings.stacks)); });
}

QComboBox* RecordOptions::makeSwitches() {
    static constexpr std::array<std::optional<bool>, 3> meanings{std::nullopt, true, false};
    QComboBox* switches = makeChoice(tr("Context switches"),
                                     {tr("Of processes, but not of the whole system"), tr("Always"), tr("Never")});
    return m_fields->add(
        "switches", switches, &QComboBox::currentIndexChanged,
        [=](Settings& settings) { settings.recordsSwitches = meanings.at(switches->currentIndex()); },
        [=](const Settings& settings) {
            switches->setCurrentIndex(int(std::ranges::find(meanings, settings.recordsSwitches) - meanings.begin()));
        });
}

void RecordOptions::addOutput(QFormLayout& form) {
    constexpr int strongestCompression = 22;
    QSpinBox* level =
        m_fields->number("compression", &Settings::compressionLevel, strongestCompression, tr("not compressed"));
    level->setPrefix(tr("compressed at level "));
    level->setAccessibleName(tr("Compression"));
    QLineEdit* path = m_fields->path("outputPath", &Settings::output, tr("a new one among the recorded runs"));
    path->setAccessibleName(tr("File"));
    form.addRow(tr("File"), sideBySide(path, level));
    form.addRow(tr("Buffer"), m_fields->text("bufferSize", &Settings::bufferSize, tr("for each CPU, such as 8M")));
    form.addRow(tr("More arguments"),
                m_fields->words("perfArguments", &Settings::perfArguments, tr("for perf record")));
    form.addRow(QString(), m_fields->flag("elevate", &Settings::isElevated,
                                          tr("Run perf, and only perf, as root through pkexec")));
}

}  // namespace ember
