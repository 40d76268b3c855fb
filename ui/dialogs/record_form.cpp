#include "ui/dialogs/record_form.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/capture/shell_words.h"
#include "ui/dialogs/command_box.h"
#include "ui/dialogs/event_dialogs.h"
#include "ui/models/tooltips.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace ember {
namespace {

template <class Field>
Field* makeField(const char* objectName, const QString& accessibleName, QWidget* parent) {
    auto* field = new Field(parent);
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    return field;
}

// Named after the program, so that recording again keeps one earlier file and the cache does not grow without end.
QString outputFor(const QStringList& command) {
    const QString program = QFileInfo(command.value(0, "perf")).fileName();
    return toQString(cacheFolder() / "recordings" / toPath(program + ".data"));
}

}  // namespace

RecordForm::RecordForm(QWidget* parent)
    : QWidget(parent),
      m_command(makeField<QLineEdit>("command", tr("Program and arguments"), this)),
      m_folder(makeField<QLineEdit>("folder", tr("Folder"), this)),
      m_event(makeField<QComboBox>("event", tr("Event"), this)),
      m_frequency(makeField<QSpinBox>("frequency", tr("Frequency"), this)),
      m_stacks(makeField<QComboBox>("stacks", tr("Stacks"), this)),
      m_perfCommand(new CommandBox(tr("The perf command"), 4, this)),
      m_notes(new QLabel(this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(makeCommandRow());

    auto* unfold = makeField<QToolButton>("showOptions", tr("Options"), this);
    unfold->setText(tr("&Options"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setArrowType(Qt::RightArrow);
    unfold->setIconSize({10, 10});
    unfold->setAutoRaise(true);
    layout->addWidget(unfold);

    QWidget* options = makeOptions();
    options->hide();
    layout->addWidget(options);
    connect(unfold, &QToolButton::clicked, this, [unfold, options] {
        options->setVisible(options->isHidden());
        unfold->setArrowType(options->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });

    setFocusProxy(m_command);
    for (const QLineEdit* field : {m_command, m_folder})
        connect(field, &QLineEdit::textChanged, this, &RecordForm::showPlan);
    for (const QComboBox* field : {m_event, m_stacks})
        connect(field, &QComboBox::currentIndexChanged, this, &RecordForm::showPlan);
    connect(m_frequency, &QSpinBox::valueChanged, this, &RecordForm::showPlan);
}

QLayout* RecordForm::makeCommandRow() {
    m_command->setPlaceholderText(tr("path/to/program --input 'big file.txt'"));
    m_command->setTextMargins(4, 3, 4, 3);
    auto* browse = makeField<QPushButton>("chooseProgram", tr("Choose a program"), this);
    browse->setText(tr("&Browse…"));
    browse->setAutoDefault(false);
    browse->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(browse, &QPushButton::clicked, this, &RecordForm::chooseProgram);
    setTabOrder(m_command, browse);

    auto* row = new QHBoxLayout;
    row->addWidget(m_command);
    row->addWidget(browse);
    return row;
}

QWidget* RecordForm::makeOptions() {
    m_folder->setPlaceholderText(QDir::currentPath());
    auto* browse = makeField<QPushButton>("chooseFolder", tr("Choose a folder"), this);
    browse->setText(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &RecordForm::chooseFolder);
    auto* folderRow = new QHBoxLayout;
    folderRow->setSpacing(6);
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);

    m_frequency->setRange(1, 100'000);
    m_frequency->setValue(defaultFrequency);
    m_frequency->setSuffix(tr(" Hz"));
    m_stacks->addItem(tr("DWARF: works for any program"), int(StackMethod::Dwarf));
    m_stacks->addItem(tr("Frame pointers: small files, needs -fno-omit-frame-pointer"),
                      int(StackMethod::FramePointers));
    m_stacks->addItem(tr("None: functions without their callers"), int(StackMethod::None));
    m_perfCommand->setObjectName("perfCommand");
    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notes->setWordWrap(true);

    auto* options = new QWidget(this);
    auto* form = new QFormLayout(options);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    form->addRow(tr("Folder"), folderRow);
    auto* choose = makeField<QPushButton>("chooseEvents", tr("Choose events"), this);
    choose->setText(tr("C&hoose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &RecordForm::chooseEvents);
    auto* eventRow = new QHBoxLayout;
    eventRow->setSpacing(6);
    eventRow->addWidget(m_event, 1);
    eventRow->addWidget(choose);
    form->addRow(tr("Event"), eventRow);
    form->addRow(tr("&Frequency"), m_frequency);
    form->addRow(tr("Stac&ks"), m_stacks);
    form->addRow(tr("Command"), m_perfCommand);
    form->addRow(QString(), m_notes);
    setTabOrder(m_folder, browse);
    setTabOrder(browse, m_event);
    return options;
}

void RecordForm::offerEvents() {
    const QVariant chosen = m_event->currentData();
    m_event->clear();
    const auto offer = [this](const char* event, const QString& name, bool isAvailable) {
        m_event->addItem(isAvailable ? name : tr("%1 (needs hardware counters)").arg(name), QStringList{event});
        m_event->setItemData(m_event->count() - 1, eventTooltip(event), Qt::ToolTipRole);
        qobject_cast<QStandardItemModel*>(m_event->model())->item(m_event->count() - 1)->setEnabled(isAvailable);
    };
    offer("cpu-clock", tr("CPU time"), true);
    offer("page-faults", tr("Page faults"), true);
    offer("cycles", tr("CPU cycles"), m_access.hasHardwareCounters);
    offer("instructions", tr("Instructions"), m_access.hasHardwareCounters);
    offer("cache-misses", tr("Cache misses"), m_access.hasHardwareCounters);
    offer("branch-misses", tr("Branch misses"), m_access.hasHardwareCounters);
    if (!m_ownEvents.isEmpty())
        m_event->addItem(m_ownEvents.join(", "), m_ownEvents);
    m_event->setCurrentIndex(m_event->findData(chosen.isValid() ? chosen : QStringList{defaultEventName(m_access)}));
}

void RecordForm::setEvents(const QStringList& events) {
    m_ownEvents = events;
    offerEvents();
    m_event->setCurrentIndex(m_event->count() - 1);
    if (m_event->parentWidget()->isHidden())
        findChild<QToolButton*>("showOptions")->click();
}

void RecordForm::chooseEvents() {
    auto* dialog = new EventChoiceDialog(m_event->currentData().toStringList(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { setEvents(dialog->events()); });
    dialog->open();
}

void RecordForm::setAccess(const PerfAccess& access) {
    m_access = access;
    offerEvents();
    showPlan();
}

void RecordForm::setCommand(const QStringList& command) {
    m_command->setText(joinWords(command));
}

RecordSettings RecordForm::settings() const {
    const QStringList command = splitWords(m_command->text());
    QString folder = m_folder->text();
    if (folder == "~" || folder.startsWith("~/"))
        folder.replace(0, 1, QDir::homePath());
    return {.command = command,
            .folder = folder,
            .output = outputFor(command),
            .events = m_event->currentData().toStringList(),
            .frequency = m_frequency->value() == defaultFrequency ? std::nullopt : std::optional(m_frequency->value()),
            .stacks = StackMethod(m_stacks->currentData().toInt())};
}

void RecordForm::chooseProgram() {
    const QString program = QFileDialog::getOpenFileName(this, tr("Choose a program"), m_folder->text());
    if (program.isEmpty())
        return;
    QStringList command{program};
    try {
        command << splitWords(m_command->text()).mid(1);
        setCommand(command);
    } catch (const Error&) {  // half-typed text is kept whole
        m_command->setText(joinWords(command) + ' ' + m_command->text());
    }
}

void RecordForm::chooseFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder"), m_folder->text());
    if (!folder.isEmpty())
        m_folder->setText(folder);
}

void RecordForm::showPlan() {
    try {
        const RecordSettings wanted = settings();
        const RecordPlan plan = planRecording(wanted, m_access);
        const QString enterFolder = wanted.folder.isEmpty() ? QString() : joinWords({"cd", wanted.folder}) + " && ";
        m_perfCommand->setCommand(enterFolder + joinWords(plan.command));
        m_notes->setText(plan.notes.join('\n'));
    } catch (const Error& error) {
        m_perfCommand->setCommand({});
        m_notes->setText(describe(error));
    }
    m_notes->setVisible(!m_notes->text().isEmpty());
}

}  // namespace ember
