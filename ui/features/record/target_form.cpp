#include "ui/features/record/target_form.h"

#include "core/base/error.h"
#include "core/capture/host/shell_words.h"
#include "ui/features/record/task_chooser.h"
#include "ui/kit/controls.h"
#include "ui/kit/layouts.h"
#include "ui/kit/path_chooser.h"

#include <QFormLayout>
#include <QLabel>

namespace ember {
namespace {

QLineEdit* makeLine(const char* name, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    return line;
}

}  // namespace

TargetForm::TargetForm(FormFields& fields, Target& target)
    : m_kind(makeSwitch("target", tr("What to measure"), {tr("Launch a program"), tr("Attach"), tr("Whole system")})),
      m_host(makeLine("host", tr("this machine, or user@host"))),
      m_command(makeLine("command", tr("path/to/program --input 'big file.txt'"))),
      m_tasks(new TaskChooser),
      m_cpus(makeLine("cpus", tr("all, or a list such as 0,2-3"))),
      m_cgroup(makeLine("cgroup", tr("any, or a path below /sys/fs/cgroup"))),
      m_timingCommand(makeLine("timingCommand", tr("until you stop it, or a command such as: sleep 10"))),
      m_pages{makeLaunchPage(), m_tasks, makeSystemPage()} {
    m_host->setToolTip(tr("Another machine is reached with your own ssh keys, and needs only perf."));
    auto* on = new QLabel(tr("O&n"));
    on->setBuddy(m_host);
    m_host->setAccessibleName(tr("Machine"));

    QBoxLayout* top = makeRow({}, {{m_kind, 0, Qt::AlignVCenter}, space(18), on, {m_host, 1}});
    QBoxLayout* column = makeColumn({.gap = 10}, {top});
    setLayout(column);
    for (QWidget* page : m_pages)
        column->addWidget(page);

    fields.bind(
        "target", m_kind, &QTabBar::currentChanged, [this, &target] { read(target); },
        [this, &target] { showTarget(target); });
    for (const QLineEdit* line : {m_command, m_cpus, m_cgroup, m_timingCommand})
        connect(line, &QLineEdit::textChanged, &fields, &FormFields::noteEdit);
    connect(m_tasks, &TaskChooser::choiceChanged, &fields, &FormFields::noteEdit);
    connect(m_host, &QLineEdit::editingFinished, &fields, [this, &fields] {
        m_host->setModified(false);
        m_tasks->setHost(host());
        fields.noteEdit();
    });
    connect(m_kind, &QTabBar::currentChanged, this, &TargetForm::showKind);
    showKind();
}

QWidget* TargetForm::makeLaunchPage() {
    m_command->setAccessibleName(tr("Program and arguments"));
    m_command->setTextMargins(4, 3, 4, 3);
    QWidget* page = widgetWith(withButton(m_command, "chooseProgram", tr("&Browse…"), [this] { chooseProgram(); }));
    page->setFocusProxy(m_command);
    return page;
}

QWidget* TargetForm::makeSystemPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->addRow(tr("CPUs"), m_cpus);
    form->addRow(tr("Cgroup"), m_cgroup);
    form->addRow(tr("For how long"), m_timingCommand);
    page->setFocusProxy(m_cpus);
    return page;
}

Host TargetForm::host() const {
    return {m_host->text().trimmed()};
}

bool TargetForm::isTypingHost() const {
    return m_host->isModified();
}

QString TargetForm::whatIsMissing() const {
    if (m_kind->currentIndex() == Launch && m_command->text().trimmed().isEmpty())
        return tr("Type the command of the program to run.");
    if (m_kind->currentIndex() == Attach && m_tasks->choice().processes.isEmpty() &&
        m_tasks->choice().threads.isEmpty())
        return tr("Choose a process from the list.");
    return {};
}

void TargetForm::read(Target& target) const {
    target.host = host();
    if (m_kind->currentIndex() == Attach) {
        target.processes = m_tasks->choice().processes;
        target.threads = m_tasks->choice().threads;
    } else if (m_kind->currentIndex() == WholeSystem) {
        target.isSystemWide = true;
        target.cpus = m_cpus->text().trimmed();
        target.cgroup = m_cgroup->text().trimmed();
        target.command = splitWords(m_timingCommand->text());
    } else {
        target.command = splitWords(m_command->text());
    }
}

void TargetForm::showTarget(const Target& target) {
    m_host->setText(target.host.destination);
    m_tasks->setHost(target.host);
    m_tasks->setChoice({target.processes, target.threads});
    m_cpus->setText(target.cpus);
    m_cgroup->setText(target.cgroup);
    (target.isLaunch() ? m_command : m_timingCommand)->setText(joinWords(target.command));
    const Kind running = target.isAttached() ? Attach : WholeSystem;
    m_kind->setCurrentIndex(target.isLaunch() ? Launch : running);
}

// A QStackedWidget would be as high as its highest page.
void TargetForm::showKind() {
    QWidget* shown = m_pages.at(m_kind->currentIndex());
    const bool isByKeyboard = m_kind->hasFocus();
    for (QWidget* page : m_pages)
        page->setVisible(page == shown);
    setFocusProxy(shown);
    if (isVisible() && !isByKeyboard)
        shown->setFocus();
}

void TargetForm::chooseProgram() {
    choosePath(this, tr("Choose a Program"), PathKind::File, [this](const QString& program) {
        try {
            m_command->setText(joinWords(QStringList{program} + splitWords(m_command->text()).mid(1)));
        } catch (const Error&) {  // half-typed text is kept whole
            m_command->setText(joinWords({program}) + ' ' + m_command->text());
        }
    });
}

}  // namespace ember
