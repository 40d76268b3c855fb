#include "core/base/tr.h"
#include "ui/features/record/record_form.h"
#include "ui/kit/controls.h"
#include "ui/kit/layouts.h"
#include "ui/kit/path_chooser.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStackedWidget>

namespace ember {
namespace {

void addPathRow(QFormLayout& form, const QString& label, QLineEdit* field, PathKind kind) {
    form.addRow(label, withButton(field, "choosePath", Tr::tr("Browse…"), [=] {
                    choosePath(
                        field, label, kind, [field](const QString& path) { field->setText(path); }, field->text());
                }));
}

void addTiming(QFormLayout& form, FormFields& fields, RecordSettings& settings) {
    Control& control = settings.control;
    const auto [delay, duration] = fields.timing(settings.timing);
    QCheckBox* paused = fields.flag("startsPaused", control.startsPaused, Tr::tr("Paused, until told to resume"));
    QObject::connect(paused, &QCheckBox::toggled, delay, &QWidget::setDisabled);
    form.addRow(Tr::tr("Start"), sideBySide(delay, paused));
    form.addRow(Tr::tr("Duration"), duration);
    form.addRow(Tr::tr("Keep only the last"), fields.seconds("last", settings.sink.last, Tr::tr("keep all")));
    form.addRow(Tr::tr("Control FIFO"),
                fields.path("controlFifo", control.commandFifo,
                            Tr::tr("a path to which a script writes enable, disable, snapshot or stop")));
    form.addRow(Tr::tr("Answers"), fields.path("acknowledgementFifo", control.ackFifo,
                                               Tr::tr("a second FIFO, which gets “ack” once a command holds")));
}

void addProgram(QFormLayout& form, FormFields& fields, Target& target) {
    const FormFields::ProgramFields program = fields.program(target);
    addPathRow(form, Tr::tr("Folder"), program.folder, PathKind::Folder);
    form.addRow(Tr::tr("Environment"), program.environment);
    addPathRow(form, Tr::tr("Input"), program.input, PathKind::File);
    form.addRow(Tr::tr("Pin to CPUs"), program.pinnedCpus);
}

QLayout* makeRate(FormFields& fields, Sampling& sampling) {
    QComboBox* kind = makeChoice(Tr::tr("Kind of rate"), {Tr::tr("Samples per second"), Tr::tr("Events per sample")});
    kind->setObjectName("rateKind");
    QObject::connect(kind, &QComboBox::currentIndexChanged, &fields, &FormFields::noteEdit);
    auto* rate = new QSpinBox;
    rate->setAccessibleName(Tr::tr("Rate"));
    rate->setMaximum(std::numeric_limits<int>::max());
    rate->setSpecialValueText(Tr::tr("the usual rate"));
    const auto read = [=, &sampling] {
        if (rate->value() > 0 && kind->currentIndex() == 0)
            sampling.frequency = rate->value();
        else if (rate->value() > 0)
            sampling.period = rate->value();
    };
    return sideBySide(kind, fields.bind("rate", rate, &QSpinBox::valueChanged, read, [=, &sampling] {
        kind->setCurrentIndex(sampling.period ? 1 : 0);
        rate->setValue(int(sampling.period.value_or(sampling.frequency.value_or(0))));
    }));
}

void addSampling(QFormLayout& form, FormFields& fields, Sampling& sampling) {
    using enum StackMethod;
    QComboBox* stacks =
        fields.choice("stacks", sampling.stacks, {Automatic, Dwarf, FramePointers, BranchRecords, None},
                      makeChoice(Tr::tr("Stacks"),
                                 {Tr::tr("Whole, unwound while recording"), Tr::tr("DWARF: raw copies, large files"),
                                  Tr::tr("Frame pointers"), Tr::tr("Branch records (LBR)"),
                                  Tr::tr("None: functions without their callers")}));
    stacks->setToolTip(
        Tr::tr("DWARF stacks are raw copies of the program’s stack memory, so the file can hold secrets. A "
               "saved .ember has none."));
    QComboBox* switches = makeChoice(Tr::tr("Context switches"), {Tr::tr("Of processes, but not of the whole system"),
                                                                  Tr::tr("Always"), Tr::tr("Never")});
    QSpinBox* limit = fields.number("stackLimit", sampling.stackLimit, largestStackCopy, Tr::tr("the usual depth"));
    limit->setAccessibleName(Tr::tr("Stack size"));
    limit->setToolTip(Tr::tr("The bytes of stack to copy; for frame pointers, the frames to follow."));
    form.addRow(Tr::tr("Rate"), makeRate(fields, sampling));
    form.addRow(Tr::tr("Stacks"), sideBySide(stacks, limit));
    form.addRow(Tr::tr("Context switches"),
                fields.choice("switches", sampling.recordsSwitches, {std::nullopt, true, false}, switches));
    form.addRow(QString(), fields.flag("branches", sampling.recordsBranches,
                                       Tr::tr("Also record the last branches before each sample")));
}

void addOutput(QFormLayout& form, FormFields& fields, RecordSettings& settings) {
    constexpr int strongestCompression = 22;
    QSpinBox* level =
        fields.number("compression", settings.sink.compressionLevel, strongestCompression, Tr::tr("not compressed"));
    level->setPrefix(Tr::tr("compressed at level "));
    level->setAccessibleName(Tr::tr("Compression"));
    QLineEdit* path = fields.path("outputPath", settings.sink.path, Tr::tr("a new one among the recorded runs"));
    path->setAccessibleName(Tr::tr("File"));
    form.addRow(Tr::tr("File"), sideBySide(path, level));
    form.addRow(Tr::tr("Buffer"),
                fields.text("bufferSize", settings.sampling.bufferSize, Tr::tr("for each CPU, such as 8M")));
    QComboBox* recorders = makeChoice(
        Tr::tr("Recorder"), {Tr::tr("Emberscope’s own, unless perf is needed"), Tr::tr("Emberscope’s own"), "perf"});
    form.addRow(Tr::tr("Recorder"),
                fields.choice("recorder", settings.recorder,
                              {RecorderChoice::Automatic, RecorderChoice::Own, RecorderChoice::Perf}, recorders));
    form.addRow(Tr::tr("More arguments"),
                fields.words("perfArguments", settings.perfArguments, Tr::tr("for perf record")));
    form.addRow(QString(),
                fields.flag("elevate", settings.isElevated,
                            Tr::tr("Open the events as root, through pkexec; the program still runs as you")));
}

}  // namespace

QWidget* makeRecordOptions(FormFields& fields, RecordSettings& settings) {
    QTabBar* tabs = makeTabs("optionTabs", Tr::tr("Options"));
    auto* pages = new QStackedWidget;
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    QWidget* options = widgetWith(makeColumn({}, {tabs, pages}));

    const auto addPage = [&](const QString& title) -> QFormLayout& {
        auto* page = new QWidget;
        pages->addWidget(page);
        tabs->addTab(title);
        auto* form = new QFormLayout(page);
        form->setContentsMargins(10, 4, 0, 0);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form->setHorizontalSpacing(14);
        return *form;
    };
    addTiming(addPage(Tr::tr("When")), fields, settings);
    addProgram(addPage(Tr::tr("Program")), fields, settings.target);
    addSampling(addPage(Tr::tr("Sampling")), fields, settings.sampling);
    addOutput(addPage(Tr::tr("File and recorder")), fields, settings);
    return options;
}

}  // namespace ember
