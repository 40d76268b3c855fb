#include "core/base/tr.h"
#include "core/capture/plan/questions.h"
#include "core/formats/runs/run_archive.h"
#include "core/table/units.h"
#include "ui/features/record/record_form.h"
#include "ui/kit/controls.h"
#include "ui/kit/layouts.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QStackedWidget>

namespace ember {
namespace {

void addTiming(Form& form, FormFields& fields, RecordSettings& settings) {
    Control& control = settings.control;
    const auto [delay, duration] = fields.timing(settings.timing);
    QCheckBox* paused = fields.flag("startsPaused", control.startsPaused, Tr::tr("Start paused"));
    QObject::connect(paused, &QCheckBox::toggled, delay, &QWidget::setDisabled);
    QSpinBox* runs = fields.number("repeats", settings.repeats.runs, maxRuns, Tr::tr("Run once"));
    QSpinBox* warmUps = fields.number("warmUps", settings.repeats.warmUps, maxRuns, Tr::tr("No warm-up"));
    runs->setPrefix(Tr::tr("Runs: "));
    runs->setAccessibleName(Tr::tr("Repeat"));
    runs->setToolTip(Tr::tr("With several runs, a comparison sees how much they vary."));
    warmUps->setPrefix(Tr::tr("Warm-up runs: "));
    warmUps->setAccessibleName(Tr::tr("Warm-up runs"));
    form.addField(Tr::tr("Repeat"), sideBySide(runs, warmUps));
    form.addField(Tr::tr("Start"), sideBySide(delay, paused));
    form.addField(Tr::tr("Duration"), duration);
    form.addField(Tr::tr("Keep only the last"), fields.seconds("last", settings.sink.last, Tr::tr("keep all")));
    form.addField(Tr::tr("Control FIFO"),
                  fields.path("controlFifo", control.commandFifo,
                              Tr::tr("FIFO to which a script writes enable, disable, snapshot or stop")));
    form.addField(Tr::tr("Ack FIFO"), fields.path("acknowledgementFifo", control.ackFifo,
                                                  Tr::tr("FIFO that receives “ack” when a command takes effect")));
}

QLayout* makeRate(FormFields& fields, Sampling& sampling) {
    QComboBox* kind = makeChoice(Tr::tr("Sampling mode"), {Tr::tr("Samples per second"), Tr::tr("Events per sample")});
    kind->setObjectName("rateKind");
    QObject::connect(kind, &QComboBox::currentIndexChanged, &fields, &FormFields::noteEdit);
    auto* rate = new QSpinBox;
    rate->setAccessibleName(Tr::tr("Sample rate"));
    rate->setMaximum(std::numeric_limits<int>::max());
    rate->setSpecialValueText(Tr::tr("Default rate"));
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

QWidget* makeHeapInterval(FormFields& fields, Sampling& sampling) {
    auto* bytes = new QSpinBox;
    bytes->setAccessibleName(Tr::tr("Allocations"));
    bytes->setMaximum(largestHeapInterval);
    bytes->setSpecialValueText(Tr::tr("One sample in %1").arg(formatBytes(defaultHeapInterval)));
    bytes->setPrefix(Tr::tr("Bytes per sample: "));
    bytes->setToolTip(Tr::tr("For “%1”. With 1, every allocation is recorded, which is exact but slower.")
                          .arg(titleOf(Question::Memory)));
    const auto read = [=, &sampling] {
        sampling.heapInterval = bytes->value() > 0 ? std::optional<std::uint64_t>(bytes->value()) : std::nullopt;
    };
    return fields.bind("heapInterval", bytes, &QSpinBox::valueChanged, read,
                       [=, &sampling] { bytes->setValue(int(sampling.heapInterval.value_or(0))); });
}

void addSampling(Form& form, FormFields& fields, Sampling& sampling) {
    using enum StackMethod;
    QComboBox* stacks = fields.choice(
        "stacks", sampling.stacks, {Automatic, Dwarf, FramePointers, BranchRecords, None},
        makeChoice(Tr::tr("Stacks"), {Tr::tr("Full, unwound while recording"),
                                      Tr::tr("DWARF: raw stack copies, large files"), Tr::tr("Frame pointers"),
                                      Tr::tr("Branch records (LBR)"), Tr::tr("None: functions only, no callers")}));
    stacks->setToolTip(Tr::tr("DWARF mode stores raw copies of the program’s stack memory, so the file can contain "
                              "secrets. A saved .ember file contains no stack copies."));
    QComboBox* switches = makeChoice(Tr::tr("Context switches"),
                                     {Tr::tr("For processes, not system-wide"), Tr::tr("Always"), Tr::tr("Never")});
    QSpinBox* limit = fields.number("stackLimit", sampling.stackLimit, largestStackCopy, Tr::tr("Default depth"));
    limit->setAccessibleName(Tr::tr("Stack size"));
    limit->setToolTip(Tr::tr("Stack copy size in bytes; with frame pointers, the maximum number of frames."));
    form.addField(Tr::tr("Sample rate"), makeRate(fields, sampling));
    form.addField(Tr::tr("Stacks"), sideBySide(stacks, limit));
    form.addField(Tr::tr("Allocations"), makeHeapInterval(fields, sampling));
    form.addField(Tr::tr("Context switches"),
                  fields.choice("switches", sampling.recordsSwitches, {std::nullopt, true, false}, switches));
    form.addField(QString(),
                  fields.flag("branches", sampling.recordsBranches,
                              Tr::tr("Also record the branch stack (the last branches before each sample)")));
}

void addOutput(Form& form, FormFields& fields, RecordSettings& settings) {
    constexpr int strongestCompression = 22;
    QSpinBox* level =
        fields.number("compression", settings.sink.compressionLevel, strongestCompression, Tr::tr("No compression"));
    level->setPrefix(Tr::tr("Compression level "));
    level->setAccessibleName(Tr::tr("Compression"));
    QLineEdit* path = fields.path("outputPath", settings.sink.path, Tr::tr("a new file in Recorded Runs"));
    path->setAccessibleName(Tr::tr("File"));
    form.addField(Tr::tr("File"), sideBySide(path, level));
    form.addField(Tr::tr("Buffer size"),
                  fields.text("bufferSize", settings.sampling.bufferSize, Tr::tr("per CPU, such as 8M")));
    QComboBox* recorders =
        makeChoice(Tr::tr("Recorder"), {Tr::tr("Built-in, or perf if required"), Tr::tr("Built-in"), "perf"});
    form.addField(Tr::tr("Recorder"),
                  fields.choice("recorder", settings.recorder,
                                {RecorderChoice::Automatic, RecorderChoice::Own, RecorderChoice::Perf}, recorders));
    form.addField(Tr::tr("Extra arguments"),
                  fields.words("perfArguments", settings.perfArguments, Tr::tr("passed to perf record")));
    form.addField(QString(), fields.flag("runtimes", settings.preparesRuntimes,
                                         Tr::tr("Set up Java, Node, .NET and Python for profiling")));
    form.addField(QString(),
                  fields.flag("elevate", settings.isElevated,
                              Tr::tr("Open the events as root via pkexec; the program still runs as your user")));
}

}  // namespace

QWidget* makeRecordOptions(FormFields& fields, RecordSettings& settings) {
    QTabBar* tabs = makeTabs("optionTabs", Tr::tr("Options"));
    auto* pages = new QStackedWidget;
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    QWidget* options = widgetWith(makeColumn({}, {tabs, pages}));

    const auto addPage = [&](const QString& title) -> Form& {
        auto* form = new Form;
        form->setContentsMargins(10, 4, 0, 0);
        pages->addWidget(widgetWith(form));
        tabs->addTab(title);
        return *form;
    };
    addTiming(addPage(Tr::tr("Timing")), fields, settings);
    addSampling(addPage(Tr::tr("Sampling")), fields, settings.sampling);
    addOutput(addPage(Tr::tr("File and recorder")), fields, settings);
    return options;
}

}  // namespace ember
