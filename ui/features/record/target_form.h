#pragma once

#include "ui/features/record/form_fields.h"

#include <QWidget>

class QTabBar;

namespace ember {

class TaskChooser;

// What to measure, and where: a program to launch, running processes, or the whole system.
class TargetForm : public QWidget {
    Q_OBJECT
public:
    TargetForm(FormFields& fields, Target& target);

    Host host() const;
    bool isTypingHost() const;      // do not connect to a half-typed name
    QString whatIsMissing() const;  // empty once there is something to measure

private:
    enum Kind : std::uint8_t { Launch, Attach, WholeSystem };

    QWidget* makeLaunchPage();
    QWidget* makeSystemPage();
    void read(Target& target) const;
    void showTarget(const Target& target);
    void showKind();
    void chooseProgram();

    QTabBar* m_kind;
    QLineEdit* m_host;
    QLineEdit* m_command;
    TaskChooser* m_tasks;
    QLineEdit* m_cpus;
    QLineEdit* m_cgroup;
    QLineEdit* m_timingCommand;
    std::array<QWidget*, 3> m_pages;
};

}  // namespace ember
